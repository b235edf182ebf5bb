"""Standings, things and favours against two tables. Any step may be tried at any time, on any grounds."""

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule
from msgspec.structs import replace

from tallytale.ledger import deals, standings, things
from tallytale.ledger.entries import Context, DealKind, Favour, FavourKind, Hand, Terms, Transaction, Way
from tests.support.ledgers import FAILURE, HERE, PEOPLE, SUCCESS, agreed, faults_in, open_world
from tests.support.machines import explore

BEGINS = {"judge": "succession roll consent", "jailed": "power roll failure", "thumb": "roll consent", "wed": "consent"}
ENDS = {"judge": "roll consent", "jailed": "power roll", "thumb": "will consent", "wed": "will consent"}
TERMS = {"jailed": 2, "thumb": 4}
orders, kinds, flags = st.permutations(PEOPLE), st.sampled_from(list(BEGINS)), st.booleans()
mostly = st.sampled_from((True, True, True, False))
numbers, ways = st.integers(0, 9), st.integers(0, 4 * len(Way) - 1)


class Rights(RuleBasedStateMachine):
    def __init__(self, reached):
        super().__init__()
        self.reached, self.ledger, self.now = reached, open_world(), 1
        self.held = {("judge", "ada", None): 0, ("thumb", "ben", "cy"): 4}  # to the end of its term
        self.coins = dict.fromkeys(PEOPLE, 50)
        self.lying = {"thing:lamp": ("ada", None), "thing:key": ("mine", "ben"), "thing:pick": ("mine", None)}

    def _expect(self, entry, allowed, what):
        assert isinstance(entry, Transaction) == allowed
        self.reached.add(what if allowed else entry.reason)
        return allowed

    def _is_free(self, kind, holder, other):
        rivals = [each for each in self.held if each[0] == kind]
        if kind == "wed":
            return not any({holder, other} & {*each[1:]} for each in rivals)
        return not rivals if kind == "judge" else (kind, holder, other) not in rivals

    def _add(self, key):
        self.held[key] = self.now + TERMS[key[0]] if key[0] in TERMS else 0

    def _grounds(self, way, actor, sound, key, ending):
        """Grounds that are in order or are not, and whether they are enough."""
        kind, holder, other = key
        roll = replace(SUCCESS if sound == (way != "failure") else FAILURE, actor=actor)
        consent = PEOPLE if sound else tuple(who for who in PEOPLE if who not in (holder, actor))
        enough = {
            "power": ("judge", actor, None) in self.held and actor != holder,
            "failure": sound and actor == holder,
            "will": sound and actor in (holder, other),
            "succession": True,
        }.get(way, sound)
        is_declared = way in (ENDS if ending else BEGINS)[kind].split()
        is_due = way == "term" and ending and 0 < self.held.get(key, 0) <= self.now
        return replace(standings.by(Way(way), HERE, actor), roll=roll, consent=consent), is_due or (
            is_declared and enough
        )

    def _way(self, declared, number):
        ways = declared.split()
        return ways[number % len(ways)] if number % 4 else str(list(Way)[number // 4])

    @rule(kind=kinds, order=orders, actor=st.sampled_from(PEOPLE), way=ways, sound=mostly)
    def begin(self, kind, order, actor, way, sound):
        key, way = (kind, order[0], order[1] if kind in ("thumb", "wed") else None), self._way(BEGINS[kind], way)
        grounds, enough = self._grounds(way, actor, sound, key, ending=False)
        entry = self.ledger.post(standings.beginning(self.ledger, *key, grounds))
        if self._expect(entry, enough and self._is_free(*key), f"begun by {way}"):
            self._add(key)

    @rule(order=orders, sound=mostly)
    def blunder(self, order, sound):
        self.begin("jailed", order, order[0], 2, sound)

    @precondition(lambda self: self.held)
    @rule(which=numbers, actor=st.sampled_from(PEOPLE), way=ways, sound=mostly, twice=flags)
    def end(self, which, actor, way, sound, twice):
        key = list(self.held)[which % len(self.held)]
        way = self._way(ENDS[key[0]] + " term", way)
        grounds, enough = self._grounds(way, actor, sound, key, ending=True)
        draft = standings.ending(self._standing(key), grounds)
        if self._expect(self.ledger.post(draft), enough, f"ended by {way}"):
            del self.held[key]
            if twice:
                self._expect(self.ledger.post(draft), False, None)

    @rule(kind=kinds, order=orders, hand=st.sampled_from(Hand))
    def intervene(self, kind, order, hand):
        """At the start of a period. It needs no grounds, but cannot begin what nobody could hold."""
        key = (kind, order[0], order[1] if kind in ("thumb", "wed") else None)
        self.now = self.ledger.period = self.now + 1
        grounds = standings.by(Way.INTERVENTION, Context())
        with self.ledger.in_the_hand_of(hand):
            if key in self.held:
                self._expect(self.ledger.post(standings.ending(self._standing(key), grounds)), True, "ended by a hand")
                del self.held[key]
                return
            entry = self.ledger.post(standings.beginning(self.ledger, *key, grounds))
        if self._expect(entry, self._is_free(*key), "begun by a hand"):
            self._add(key)

    def _standing(self, key):
        return next(s for s in self.ledger.books.standings.values() if (s.kind, s.holder, s.other) == key)

    @precondition(lambda self: self.now < 11)
    @rule()
    def wait(self):
        self.now = self.ledger.period = self.now + 2

    @rule(order=orders, kind=kinds, releases=flags, price=st.sampled_from((5, 5, 60, None)), which=numbers, both=mostly)
    def sell_a_favour(self, order, kind, releases, price, which, both):
        """For coins or for a thing."""
        seller, buyer, _ = order
        thing = list(self.lying)[which % len(self.lying)] if self.lying else "thing:lamp"
        favour = Favour(FavourKind.RELEASE if releases else FavourKind.STANDING, seller, kind)
        terms = Terms(DealKind.TRADE, buyer, seller, {"coin": price} if price else {thing: 1}, favours=(favour,))
        is_judge, pair = ("judge", seller, None) in self.held, kind in ("thumb", "wed")
        if releases:
            keys = [(kind, seller, buyer), (kind, buyer, seller)] if pair else [(kind, buyer, None)]
            ended, begun = [key for key in keys if key in self.held][:1], []
            possible = bool(ended) and (pair or (kind == "jailed" and is_judge))
        else:
            ended, begun = [("judge", seller, None)] * (kind == "judge"), [(kind, buyer, seller if pair else None)]
            possible = is_judge if kind == "judge" else self._is_free(*begun[0]) and (pair or is_judge)
        can_pay = self.coins[buyer] >= price if price else self.lying.get(thing, [None])[0] == buyer
        deal = agreed(terms, (buyer, seller) if both else (buyer,), f"S{len(self.ledger.journal)}")
        if self._expect(deals.settle(self.ledger, deal, HERE), possible and can_pay and both, f"sold {favour.kind}"):
            self.held = {key: until for key, until in self.held.items() if key not in ended}
            for key in begun:
                self._add(key)
            self.coins[buyer] -= price or 0
            self.coins[seller] += price or 0
            self.lying |= {} if price else {thing: (seller, None)}

    @rule(maker=st.sampled_from(PEOPLE), again=flags)
    def make(self, maker, again):
        entry = things.make(self.ledger, maker, "a note", HERE)
        self._expect(entry, True, "make")
        self.lying[entry.thing.id] = (maker, None)
        if again:
            self._expect(self.ledger.post(entry), False, None)

    @precondition(lambda self: self.lying)
    @rule(verb=st.sampled_from(("take", "hide", "plant", "destroy")), which=numbers, order=orders, wins=mostly)
    def handle(self, verb, which, order, wins):
        key, (actor, target, _) = list(self.lying)[which % len(self.lying)], order
        (holder, hider), thing = self.lying[key], self.ledger.books.things[key]
        roll = replace(SUCCESS if wins else FAILURE, actor=actor)
        if verb == "take":
            allowed = (holder, hider) == ("mine", actor) or (wins and (holder == "mine" or hider is not None))
            entry, after = things.take(self.ledger, actor, thing, roll, HERE), (actor, None)
        elif verb == "hide":
            entry, allowed, after = things.hide(self.ledger, actor, thing, HERE), holder == actor, ("mine", actor)
        elif verb == "plant":
            entry = things.plant(self.ledger, actor, target, thing, None, roll, HERE)
            allowed, after = holder == actor and wins, (target, actor)
        else:
            entry, allowed, after = things.destroy(self.ledger, actor, thing, HERE), holder == actor, None
        if self._expect(entry, allowed, verb):
            self.lying = {each: place for each, place in (self.lying | {key: after}).items() if place}

    @invariant()
    def the_books_agree(self):
        books = self.ledger.books
        held = {(s.kind, s.holder, s.other): s.until for s in books.standings.values() if s.kind in BEGINS}
        kept = [each for each in books.things.values() if each.id != "thing:seal"]
        assert held == self.held
        assert {each.id: (each.holder.partition(":")[2], each.hidden_by) for each in kept} == self.lying
        assert all(books.balance(each.holder, each.id) == 1 for each in kept)
        assert {who: books.held(who, "coin") for who in PEOPLE} == self.coins

    def teardown(self):
        assert faults_in(self.ledger) == []


def test_standings_things_and_favours_agree_with_their_tables():
    begun = {f"begun by {way}" for way in ("consent", "roll", "failure", "power", "a hand")}
    ended = {f"ended by {way}" for way in ("consent", "roll", "will", "term", "a hand")}
    done = {"sold standing", "sold release", "make", "take", "hide", "plant", "destroy"}
    refusals = {"no_consent", "no_power", "no_grounds", "already_held", "illegal_step", "insufficient_holdings"}
    assert {*begun, *ended, *done, *refusals} - explore(Rights) == set()
