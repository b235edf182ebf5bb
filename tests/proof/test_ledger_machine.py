"""The ledger against a table of holdings and a list of the deals done."""

from collections import Counter

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from tallytale.ledger import deals, gated
from tallytale.ledger.entries import DealKind, Terms, Transaction
from tests.support.ledgers import HERE, PEOPLE, agreed, faults_in, opened, rolled
from tests.support.machines import explore

YIELDS = {"jade": 15, "iron": 3, "coin": 4}
people = st.sampled_from(PEOPLE)
pairs = st.permutations(PEOPLE).map(lambda order: order[:2])
lots = st.dictionaries(
    st.sampled_from(("coin", "jade", "iron")), st.sampled_from((1, 3, 7, 40)), min_size=1, max_size=2
)
faces = st.sampled_from((1, 5, 6, 50, 51, 95, 96, None))  # against a chance of 50


class Holdings(RuleBasedStateMachine):
    def __init__(self, reached):
        super().__init__()
        self.reached = reached
        self.ledger = opened()
        self.held = {who: Counter(health=100, coin=50, jade=10) for who in PEOPLE}
        self.held["mine"] = Counter(jade=20, iron=30, coin=30)
        self.proposed = []
        self.settled = set()

    @rule(
        pair=pairs, gives=lots, returns=st.none() | lots, scene=st.sampled_from(("S1", "S2")), absent=st.none() | people
    )
    def deal(self, pair, gives, returns, scene, absent):
        self.proposed.append((*pair, gives, returns or {}, scene))
        self._deal(*self.proposed[-1], set(PEOPLE) - {absent})

    @precondition(lambda self: self.proposed)
    @rule(data=st.data(), from_the_other_side=st.booleans())
    def tell_a_deal_again_with_everyone_willing(self, data, from_the_other_side):
        giver, taker, gives, returns, scene = data.draw(st.sampled_from(self.proposed))
        if returns and from_the_other_side:
            giver, taker, gives, returns = taker, giver, returns, gives
        self._deal(giver, taker, gives, returns, scene, PEOPLE)

    def _deal(self, giver, taker, gives, returns, scene, by):
        legs = {(giver, taker, frozenset(gives.items()))}
        legs |= {(taker, giver, frozenset(returns.items()))} if returns else set()
        identity = (scene, frozenset(legs))
        objections = {
            "dead": not (self._alive(giver) and self._alive(taker)),
            "already_settled": identity in self.settled,
            "no_consent": any(payer not in by for payer, _, _ in legs),
            "insufficient_holdings": any(self.held[payer][asset] < n for payer, _, lot in legs for asset, n in lot),
        }
        terms = Terms(DealKind.TRADE if returns else DealKind.GIFT, giver, taker, gives, returns)
        entry = deals.settle(self.ledger, agreed(terms, tuple(sorted(by)), scene), HERE)
        assert isinstance(entry, Transaction) != any(objections.values())
        if isinstance(entry, Transaction):
            self.settled.add(identity)
            for payer, payee, lot in legs:
                self._move(payer, payee, dict(lot))
            self.reached.add(entry.kind)
        else:
            assert objections[entry.reason]
            self.reached.add(entry.reason)

    @precondition(lambda self: self.settled and all(map(self._alive, PEOPLE)))
    @rule(pair=pairs)
    def kill_and_then_give(self, pair):
        self.strike(pair, 100, 1)
        self._deal(*pair, {"coin": 1}, {}, "S1", PEOPLE)

    @rule(who=people, asked=lots, face=faces)
    def gather(self, who, asked, face):
        gated.gather(self.ledger, who, "mine", asked, face and rolled(face), HERE)
        if self._alive(who):
            gained = {asset: min(n, YIELDS[asset]) for asset, n in asked.items()}
            if face is None or face > 50:
                gained = {asset: n // 2 for asset, n in gained.items() if asset != "coin" and face != 96}
                self.reached.add("halved" if any(gained.values()) else "nothing")
            self._move("mine", who, gained)
            self._hurt(who, 8 * (face == 96))

    @rule(pair=pairs, asked=lots, face=faces)
    def seize(self, pair, asked, face):
        thief, victim = pair
        gated.seize(self.ledger, thief, f"character:{victim}", asked, face and rolled(face), HERE)
        if self._alive(thief) and self._alive(victim):
            self._move(victim, thief, asked if face and face <= 50 else {})
            self._hurt(thief, 8 * (face == 96))

    @rule(pair=pairs, amount=st.sampled_from((100, 60, 5)), face=faces)
    def strike(self, pair, amount, face):
        striker, victim = pair
        gated.strike(self.ledger, striker, victim, amount, face and rolled(face), HERE)
        if self._alive(striker) and self._alive(victim):
            self._hurt(victim, amount if face and face <= 50 else 0)
            self._hurt(striker, 8 * (face == 96))

    def _alive(self, who):
        return self.held[who]["health"] > 0

    def _hurt(self, who, amount):
        self.held[who] -= Counter(health=amount)

    def _move(self, payer, payee, lot):
        moved = Counter(lot) & self.held[payer]
        self.held[payer] -= moved
        self.held[payee] += moved

    @invariant()
    def the_books_agree(self):
        books = self.ledger.books
        for who, held in self.held.items():
            assert +Counter(books.balances["place:mine" if who == "mine" else f"character:{who}"]) == held
        assert [books.is_alive(who) for who in PEOPLE] == [self._alive(who) for who in PEOPLE]

    def teardown(self):
        assert faults_in(self.ledger) == []


def test_the_ledger_agrees_with_a_table_of_holdings():
    refusals = {"dead", "already_settled", "no_consent", "insufficient_holdings"}
    assert explore(Holdings) >= {"gift", "trade", "halved", "nothing", *refusals}
