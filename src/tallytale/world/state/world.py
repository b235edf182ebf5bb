"""A world at one moment, rebuilt from a snapshot and the records after it."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator

import msgspec
from msgspec import Struct

from tallytale.errors import BadInput, Stopped
from tallytale.ledger.audit import AuditState
from tallytale.ledger.books import Books
from tallytale.ledger.claims import ClaimKind
from tallytale.ledger.dice import Roll, draw, roll_d100
from tallytale.ledger.entries import RANK, Standing, Thing, Transaction, character
from tallytale.ledger.ledger import Ledger
from tallytale.ledger.rights import may_enter
from tallytale.world.minds.learning import with_own_secrets
from tallytale.world.minds.mind import Mind, opening_minds, remember
from tallytale.world.setting.records import Arrival, Intervened, Record, RunSettings
from tallytale.world.setting.setting import Setting
from tallytale.world.state.remembered import RememberedEntries

SNAPSHOT_VERSION = 1
FIXED_FEELINGS_KEPT = 6


class Saved(Struct):
    books: Books
    minds: dict[str, Mind]
    audited: AuditState
    settings: RunSettings | None  # the last ones on record
    remembered: list[Transaction] = msgspec.field(default_factory=list, name="annals")
    arrivals: list[Arrival] = []
    interventions: int = 0


def load_snapshot(version: int, body: str) -> Saved:
    if version > SNAPSHOT_VERSION:
        raise BadInput("This run was saved by a newer Tallytale. Upgrade Tallytale to open it.")
    try:
        return msgspec.json.decode(body, type=Saved)
    except msgspec.DecodeError:
        raise Stopped("A snapshot of this run is damaged. `tallytale audit` will say which.") from None


class World:
    def __init__(self, setting: Setting, settings: RunSettings, saved: Saved | None = None) -> None:
        setting = setting.joined_by(saved.arrivals if saved else ())
        saved = saved or Saved(Books(), opening_minds(setting), AuditState(), None)
        self.setting = setting
        self.settings = settings
        self.recorded_settings = saved.settings
        self.books = saved.books
        self.minds = saved.minds
        for who, mind in self.minds.items():
            mind.lore = with_own_secrets(setting, mind.lore, who)
        self.audited = saved.audited
        self.remembered = RememberedEntries(saved.remembered)
        self.ledger = Ledger(setting.charter, saved.books)
        self.unaudited: list[Transaction] = []
        self.year_audited = 0  # a year's end may be played several times while it waits for a seat
        self.interventions = saved.interventions  # how many of the owner's it has had
        self.prelude: list[Record] = []  # what interventions have done in a step that has yet to be played
        self.rolls: dict[str, Roll] = {}
        self._offices: tuple[int, list[Standing]] = (-1, [])
        self._counted: tuple[int, list[str], Counter[int]] = (-1, [], Counter())
        self._hidden: tuple[int, list[Thing]] = (-1, [])

    @property
    def year(self) -> int:
        return self.ledger.year

    @property
    def period(self) -> int:
        return self.ledger.period

    @property
    def tick(self) -> int:
        return self.setting.tick(self.year, self.period)

    def turn_to(self, step: int) -> None:
        self.ledger.year, self.ledger.period = self.settings.moment_of(step)
        self.rolls = {}
        self.ledger.drain()  # the refusals of an earlier try at this step

    def living(self) -> list[str]:
        """Those who take part in a period: alive, and not away."""
        return [who for who in self.books.people if self.is_about(who)]

    def is_about(self, who: str) -> bool:
        person = self.books.people.get(who)
        if person is None or not person.alive:
            return False
        for each in person.standings.values():
            if self.setting.standings[each.kind].away and (each.holder == who or each.mutual):
                return False
        return True

    def is_gone(self, who: str) -> bool:
        """Dead, or away for good."""
        for_good = (each for each in self.books.standings_held(who) if not each.until)
        return not self.books.is_alive(who) or any(self.setting.standings[each.kind].away for each in for_good)

    def admit(self, arrival: Arrival) -> None:
        self.setting = self.setting.joined_by([*self.setting.arrivals.values(), arrival])
        self.minds[arrival.character] = Mind(lore=with_own_secrets(self.setting, [], arrival.character))

    def has_seat_at(self, rank: int) -> bool:
        ranks = self.setting.pack.ranks
        if rank >= len(ranks) or ranks[rank].seats == 100:
            return True
        return self._census()[1][rank] < self.setting.seats_at(rank)

    def neighbours(self, who: str, skipped: int, most: int) -> list[str]:
        """Those who come after it in the cast, and are about."""
        about = self._census()[0]
        first = bisect_right(about, self.setting.position[who], key=self.setting.position.__getitem__) + skipped
        return [about[(first + offset) % len(about)] for offset in range(most if about else 0)]

    def _census(self) -> tuple[list[str], Counter[int]]:
        if self._counted[0] != self.books.count:
            about = self.living()
            self._counted = (self.books.count, about, Counter(self.books.held(who, RANK) for who in about))
        return self._counted[1:]

    def cell_of(self, who: str) -> str | None:
        """The place to which it is confined."""
        cells = (self.setting.standings[each.kind].confines for each in self.books.standings_held(who))
        return next(filter(None, cells), None)

    def may_enter(self, who: str, where: str) -> bool:
        return may_enter(self.books, self.setting.charter, who, where)

    def things_of(self, who: str) -> list[Thing]:
        """What it holds and knows of, and what it has hidden at a place."""
        if self._hidden[0] != self.books.count:
            lying = (each for each in self.books.things.values() if each.holder.startswith("place:"))
            self._hidden = (self.books.count, [each for each in lying if each.hidden_by])
        held = [each for each in self.books.things_at(character(who)) if not each.hidden_by]
        return held + [each for each in self._hidden[1] if each.hidden_by == who]

    def offices(self) -> list[Standing]:
        """Looked for once for each state of the books, since every view holds them."""
        if self._offices[0] != self.books.count:
            held = self.books.standings.values()
            self._offices = (self.books.count, [each for each in held if self.setting.standings[each.kind].powers])
        return self._offices[1]

    def roll(self, actor: str, act: str, chance: int) -> Roll:
        """One roll for each actor and kind of act in a period. A second try gets the first one's result."""
        roll = roll_d100(self.settings.seed, self.year, self.period, actor, act, chance)
        return self.rolls.setdefault(roll.id, roll)

    def draw(self, sides: int, *key: object) -> int:
        """Chance that is nobody's attempt: weather, who passes by."""
        return draw(sides, self.settings.seed, self.year, self.period, *key)

    def absorb(self, records: list[Record]) -> None:
        """Take in a step whose transactions are already in the books."""
        remember(self.setting, self.minds, records, self.books.things)
        for record in records:
            if isinstance(record, Transaction):
                self.unaudited.append(record)
                self.remembered.add(record)
            elif isinstance(record, RunSettings):
                self.recorded_settings = record
            elif isinstance(record, Intervened):
                self.interventions = record.number or self.interventions

    def restore(self, records: list[Record]) -> None:
        """Take in a stored step. No rule is run again."""
        absorbed = 0
        for end, record in enumerate(records, 1):
            if isinstance(record, Transaction):
                self.books.apply(record)
            elif isinstance(record, Arrival):
                self.admit(record)
            elif isinstance(record, Intervened):
                self.absorb(records[absorbed:end])
                absorbed = end
        self.absorb(records[absorbed:])

    def close_year(self) -> str:
        """Drop what the year no longer needs, and return the snapshot."""
        self.books.close_year(self.year)
        self.audited.deals.clear()
        self.unaudited = []
        self._forget_the_gone()
        kept = self.remembered.worth_keeping(self.year, set(self._ids_in_minds()))
        self.remembered = RememberedEntries(kept)
        arrivals = list(self.setting.arrivals.values())
        saved = Saved(self.books, self.minds, self.audited, self.recorded_settings, kept, arrivals, self.interventions)
        return msgspec.json.encode(saved).decode()

    def _forget_the_gone(self) -> None:
        """Of feelings that can no longer change, each keeps the strongest, for heirs and for readers."""
        gone = {who for who, person in self.books.people.items() if not person.alive}
        for who, person in self.books.people.items() if gone else ():
            felt = person.feelings
            fixed = [other for other in felt if who in gone or other in gone]
            for other in sorted(fixed, key=lambda other: -abs(self.setting.warmth(felt[other])))[FIXED_FEELINGS_KEPT:]:
                del felt[other]
            if who in gone:
                self.minds[who] = Mind(lore=[it for it in self.minds[who].lore if it.claim.kind is ClaimKind.SECRET])
                person.evidence = []
        self.audited.feelings = {key: n for key, n in self.audited.feelings.items() if gone.isdisjoint(key.split()[:2])}

    def _ids_in_minds(self) -> Iterator[str | None]:
        for who, mind in self.minds.items():
            yield from (notice.entry.id for notice in (*mind.notices, *mind.lasting))
            yield from (fact.transaction for fact in mind.facts)
            yield from (trace.origin for trace in self.books.people[who].evidence)
            for lore in mind.lore:
                entry = self.remembered.bearing_out(lore.claim, until=lore.matter)
                yield lore.matter.transaction or (entry.id if entry else None)
