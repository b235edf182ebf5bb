"""Contracts against a table of their states and of who holds what. Any step may be tried at any time."""

from collections import Counter

from hypothesis import strategies as st
from hypothesis.stateful import Bundle, RuleBasedStateMachine, invariant, precondition, rule
from msgspec.structs import replace

from tallytale.ledger import contracts, injuries
from tallytale.ledger.entries import Contract, ContractState, DealKind, Terms, Transaction
from tests.support.ledgers import HERE, PEOPLE, agreed, faults_in, opened
from tests.support.machines import explore

KINDS = (DealKind.LOAN, DealKind.DELIVERY, DealKind.SERVICE)
FOLLOWS = {"declined": "offered", "lapsed": "offered", "breached": "accepted", "cancelled": "accepted"}
lots = st.sampled_from(({"coin": 5}, {"jade": 2}, {"jade": 9}, {"coin": 45}, {"coin": 60}))


class Contracts(RuleBasedStateMachine):
    offers = Bundle("offers")

    def __init__(self, reached):
        super().__init__()
        self.reached = reached
        self.ledger = opened()
        self.held = {who: Counter(coin=50, jade=10) for who in PEOPLE}
        self.living = set(PEOPLE)
        self.terms, self.states = {}, {}

    @rule(target=offers, kind=st.sampled_from(KINDS), order=st.permutations(PEOPLE), lots=st.tuples(lots, lots, lots))
    def offer(self, kind, order, lots):
        gives, returns, pledge = lots
        terms = Terms(
            kind, *order[:2], gives, {} if kind == "service" else returns, {} if pledge == gives else pledge, 3
        )
        deal = agreed(terms, occasion=f"S{len(self.terms)}")
        self.terms[deal.id], self.held[deal.id] = terms, Counter()
        entry = contracts.offer(self.ledger, deal, 1, HERE)
        self._expect(entry, deal.id, self.living.issuperset(order[:2]), "offered")
        return deal.id

    @rule(target=offers, kind=st.sampled_from(KINDS), order=st.permutations(PEOPLE), lots=st.tuples(lots, lots, lots))
    def sign(self, kind, order, lots):
        key = self.offer(kind, order, lots)
        self.accept(key, None)
        return key

    @rule(key=offers, absent=st.sampled_from((None, *PEOPLE)))
    def accept(self, key, absent):
        terms = self.terms[key]
        entry = contracts.accept(self.ledger, self._contract(key), tuple(who for who in PEOPLE if who != absent), HERE)
        allowed = self.states.get(key) == "offered" and absent not in (terms.giver, terms.taker)
        allowed = allowed and self._has(terms.giver, terms.gives) and self._has(terms.taker, terms.pledge)
        self._expect(entry, key, allowed, "accepted")

    @rule(key=offers)
    def fulfil(self, key):
        entry = contracts.fulfil(self.ledger, self._contract(key), HERE)
        allowed = self.states.get(key) == "accepted" and self._has(self.terms[key].taker, self.terms[key].returns)
        self._expect(entry, key, allowed, "fulfilled")

    @rule(key=offers)
    def fall_due(self, key):
        entry = contracts.fall_due(self.ledger, self._contract(key), HERE)
        self._expect(entry, key, self.states.get(key) == "accepted", self._when_due(key))

    @rule(key=offers, state=st.sampled_from(list(FOLLOWS)))
    def close(self, key, state):
        entry = contracts.close(self.ledger, self._contract(key), ContractState(state), HERE)
        self._expect(entry, key, self.states.get(key) == FOLLOWS[state], state)

    @precondition(lambda self: len(self.living) == len(PEOPLE) and "accepted" in self.states.values())
    @rule(order=st.permutations(PEOPLE))
    def die(self, order):
        dead, heir = order[:2]
        injuries.mishap(self.ledger, dead, 100, None, HERE)
        contracts.settle_estate(self.ledger, dead, f"character:{heir}")
        self.living.remove(dead)
        for key, state in self.states.items():
            terms = self.terms[key]
            if state == "offered" and dead in (terms.giver, terms.taker):
                self._take_to(key, "lapsed")
            elif state == "accepted" and dead in (terms.giver, terms.taker):
                is_debt = dead == terms.taker and terms.kind != "service"
                self._take_to(key, self._when_due(key) if is_debt else "cancelled")
                self.reached.add("wound up")
        self._move(dead, heir, dict(self.held[dead]))

    def _contract(self, key):
        """As it stands, or else a stale copy from when it was in force."""
        stale = Contract(key, self.terms[key], 4, ContractState.ACCEPTED)
        return replace(stale, state=ContractState.OFFERED) if self.states.get(key) == "offered" else stale

    def _when_due(self, key):
        terms = self.terms[key]
        return "fulfilled" if terms.kind != "service" and self._has(terms.taker, terms.returns) else "breached"

    def _expect(self, entry, key, allowed, state):
        assert isinstance(entry, Transaction) == allowed
        if allowed:
            assert entry.contract.state == state
            self._take_to(key, state)
        else:
            self.reached.add(entry.reason)

    def _take_to(self, key, state):
        terms = self.terms[key]
        fee = terms.gives if terms.kind == "service" else {}
        if state == "accepted":
            self._move(terms.giver, key if fee else terms.taker, terms.gives)
            self._move(terms.taker, key, terms.pledge)
        elif state in ("fulfilled", "breached", "cancelled"):
            self._move(key, terms.taker if state == "fulfilled" else terms.giver, fee)
            self._move(key, terms.giver if state == "breached" else terms.taker, terms.pledge)
            self._move(terms.taker, terms.giver, terms.returns if state == "fulfilled" else {})
        self.states[key] = state
        self.reached.add(state)

    def _has(self, who, lot):
        return self.held[who] >= Counter(lot)

    def _move(self, payer, payee, lot):
        self.held[payer].subtract(lot)
        self.held[payee].update(lot)

    @invariant()
    def the_books_agree(self):
        books = self.ledger.books
        for holder, held in self.held.items():
            account = f"character:{holder}" if holder in PEOPLE else f"escrow:{holder}"
            assert Counter({asset: books.balance(account, asset) for asset in ("coin", "jade", "iron")}) == held
        in_force = {key: state for key, state in self.states.items() if state in ("offered", "accepted")}
        assert {key: contract.state for key, contract in books.contracts.items()} == in_force

    def teardown(self):
        assert faults_in(self.ledger) == []


def test_contracts_agree_with_a_table_of_states():
    refusals = {"dead", "already_settled", "no_consent", "insufficient_holdings", "illegal_step"}
    assert explore(Contracts) >= {*ContractState, "wound up", *refusals}
