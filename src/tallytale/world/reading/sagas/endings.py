"""How things stand when a saga's last year is out, and who still believes what."""

from collections.abc import Iterator

from tallytale.knowledge.lore import agrees
from tallytale.language import Phrasebook, capitalised
from tallytale.ledger.entries import Transaction, owner
from tallytale.world.minds.learning import secrets_held
from tallytale.world.reading.sagas.beats import Beat, gist
from tallytale.world.reading.sagas.choosing import principals
from tallytale.world.reading.sagas.matching import BeatIndex, Chain
from tallytale.world.reading.sagas.patterns import patterns
from tallytale.world.setting.wording import describe_standing, holder_name
from tallytale.world.state.world import World

MOST_NAMED = 3
_WARMTH = ((-5, "hate"), (-1.5, "dislike"), (1.5, "neutral"), (5, "like"), (11, "love"))


class SagaEnding:
    """Each public method is one of a pattern's `ends`, and takes the values of its variables."""

    def __init__(self, world: World, index: BeatIndex, words: Phrasebook, chain: Chain) -> None:
        self._world, self._setting, self._index, self._words, self._chain = world, world.setting, index, words, chain
        self._living = [who for who in world.minds if world.books.is_alive(who)]

    def __str__(self) -> str:
        told = list(self._departures())
        for name, *variables in map(str.split, patterns()[self._chain.pattern].ends):
            if all(each in self._chain.bound for each in variables):
                told += getattr(self, name)(*(min(self._chain.bound[each]) for each in variables))
        return self._setting.words.sentences(dict.fromkeys(told))

    def _say(self, key: str, *people: str, **values: object) -> str:
        names = [self._setting.name(who) for who in people]
        if len(names) > MOST_NAMED + 1:
            names[MOST_NAMED:] = [self._words.say("others", count=len(names) - MOST_NAMED)]
        key += ".many" if len(people) > 1 and f"end.{key}.many" in self._words else ""
        return capitalised(self._words.say(f"end.{key}", names=self._setting.words.listed(names), **values))

    def _departures(self) -> Iterator[str]:
        told = {each.one("actor") for each in self._chain.beats if "death" in each.tags}
        for who in principals(self._chain):
            if (person := self._world.books.people.get(who)) and not person.alive and who not in told:
                yield self._say("left" if person.has_left else "dead", who)

    def feelings(self, one: str, other: str) -> Iterator[str]:
        if one == other or not {one, other} <= {*self._living}:
            return
        first, second = self._warmth(one, other), self._warmth(other, one)
        if first == second:
            yield self._say(f"both.{first}", one, other)
        else:
            sides = ((first, one, other), (second, other, one))
            clauses = [self._say(f"feels.{felt}", who, other=self._setting.name(about)) for felt, who, about in sides]
            yield self._say("feels", first=clauses[0], second=clauses[1])

    def _warmth(self, who: str, about: str) -> str:
        warmth = self._setting.warmth(self._world.books.people[who].feelings.get(about, {}))
        return next(name for limit, name in _WARMTH if warmth <= limit)

    def deed(self, matter: str) -> Iterator[str]:
        """Of a hidden wrong: who has the doer right, and who blames another."""
        beats = self._index.having("matter", matter)
        entry = next((b.record for b in beats if isinstance(b.record, Transaction) and b.record.id == matter), None)
        if not (entry and entry.actor and entry.context.hidden and f"deed.{entry.kind}" in self._words):
            return
        blamed: dict[str, list[str]] = {}
        for who in self._living:
            held = [each for each in self._world.minds[who].lore if each.matter.transaction == matter]
            if who != entry.actor and (named := [each.claim.actor for each in held if each.claim.actor]):
                blamed.setdefault(named[-1], []).append(who)
        doer, right = self._setting.name(entry.actor), blamed.pop(entry.actor, [])
        deed = self._words.say(f"deed.{entry.kind}")
        for suspect in sorted(blamed, key=lambda who: (who not in principals(self._chain), -len(blamed[who])))[:1]:
            yield self._say("blames", *blamed[suspect], other=self._setting.name(suspect), deed=deed)
            deed = self._words.say("deed.it")
        if right:
            yield self._say("knows", *right, doer=doer, deed=deed)
        elif not any(each.hearing and each.hearing.guilty for each in beats):
            yield self._say("unsuspected", doer=doer, deed=deed)

    def charged(self, who: str) -> Iterator[str]:
        since = (each for each in self._index.having("about", who) if each.tick >= self._chain.beats[0].tick)
        if not any(each.hearing and each.hearing.sentence for each in since):
            yield self._say("unpunished", who)

    def secret(self, key: str) -> Iterator[str]:
        if secret := self._setting.secrets.get(key):
            minds = self._world.minds
            knowers = [who for who in self._living if who != secret.owner and key in secrets_held(minds[who].lore)]
            yield self._say("secret.known" if knowers else "secret.lost", *knowers)

    def belief(self, claimed: str) -> Iterator[str]:
        beats: list[Beat] = self._index.having("claim", claimed)
        if claim := next((each.claim for each in beats if each.claim), None):
            holders = []
            for who in self._living:
                mind = self._world.minds[who]
                held = [each.claim for each in mind.lore]
                held += [told for each in mind.convictions if each.clung_to for told in each.claims]
                if any(gist(each) == claimed or agrees(each, claim) for each in held):
                    holders.append(who)
            last = self._chain.beats[-1]
            if "misremembered" in last.tags and "clung" not in last.tags:
                yield self._say("let_go", *last.roles["actor"])
                holders = [who for who in holders if who not in last.roles["actor"]]
            elif not holders:
                yield self._say("disbelieved")
            if holders:
                yield self._say("believes", *holders)

    def standings(self, one: str, other: str) -> Iterator[str]:
        for held in self._world.books.standings.values():
            if {*held.parties} == {one, other} and one != other:
                yield self._say("stands", says=describe_standing(self._setting, held))

    def hold(self, one: str, other: str) -> Iterator[str]:
        between = (each for each in self._world.books.standings.values() if {*each.parties} == {one, other})
        holds = [each for each in between if self._setting.standings[each.kind].hold]
        yield from (self._say("stands", says=describe_standing(self._setting, each)) for each in holds)
        if not holds and {one, other} <= {*self._living}:
            yield self._say("no_hold")

    def office(self, kind: str) -> Iterator[str]:
        holders = self._world.books.holders_of(kind)
        yield from (self._say("stands", says=describe_standing(self._setting, each)) for each in holders)
        if not holders:
            yield self._say("vacant")

    def thing(self, asset: str) -> Iterator[str]:
        kept, name = self._world.books.things.get(asset), self._setting.label(asset)
        if kept is None or kept.holder.startswith("sink:"):
            yield self._say("thing.gone", thing=name)
        elif kept.holder.startswith("place:"):
            yield self._say("thing.lies", thing=name, at=self._setting.at(owner(kept.holder)))
        else:
            yield self._say("thing.held", thing=name, holder=holder_name(self._setting, kept.holder))

    def plan(self, who: str) -> Iterator[str]:
        if who in self._living and (plan := self._world.minds[who].plan):
            yield self._say("plan", who, plan=plan)
