"""Details and asides, from the record and the pack. A lie is given the same questions as a truth."""

from collections.abc import Iterable, Mapping, Sequence

from tallytale.ledger.entries import Kind, Transaction
from tallytale.models.replies import one_line
from tallytale.mystery.case.shape import LONGEST_LINE
from tallytale.mystery.history.casebook import FOND, HOSTILE, Casebook, victim_of
from tallytale.world.setting.salience import weight
from tallytale.world.setting.wording import happening

Talk = dict[str, str]
"""Answers, by their questions."""

_KINDNESSES = ("gift", "loan.accepted", "loan.fulfilled")
_INJURIES = ("blow", "robbery", "loan.breached", "service.breached")


def about_oneself(book: Casebook, who: str) -> Talk:
    setting, member = book.setting, book.setting.cast[who]
    faction = setting.pack.factions.get(member.faction or "")
    answers = {
        "home": book.sentence("aside.home", who, at=setting.at(member.home)),
        "faction": book.sentence("aside.faction", name=faction.name)
        if faction
        else book.sentence("aside.faction.none"),
        "saying": next(iter(member.sayings), book.sentence("aside.saying.none")),
        "secrets": book.sentence("aside.secrets", who),
    }
    return _asked(book, answers)


def introduction(book: Casebook, who: str) -> Talk:
    member = book.setting.cast[who]
    goals = book.goals(who)
    role = book.sentence("self.role.says", name=member.name, role=member.role)
    return _asked(
        book, {"role": role, "goals": book.sentence("self.goals.says", goals=goals) if member.goals else None}
    )


def friends_and_enemies(book: Casebook, warmths: Mapping[str, float]) -> Talk:
    def named(key: str, people: Sequence[str]) -> str:
        names = book.setting.words.listed(map(book.setting.name, people[:3]))
        return book.sentence(f"aside.{key}" if people else f"aside.{key}.none", people=names)

    warmest = sorted(warmths, key=lambda other: -warmths[other])
    friends = named("friends", [other for other in warmest if warmths[other] >= FOND])
    enemies = named("enemies", [other for other in reversed(warmest) if warmths[other] <= HOSTILE])
    return _asked(book, {"friends": friends, "enemies": enemies})


def whereabouts(book: Casebook, who: str, errand: str, company: Sequence[str], sight: str = "nothing") -> Talk:
    people = book.setting.words.listed(map(book.setting.name, company))
    answers = {
        "errand": book.sentence(f"errand.{errand}", who),
        "witness": book.sentence("witness.some" if company else "witness.none", who, people=people),
        "sight": book.sentence(f"sight.{sight}", who),
    }
    return _asked(book, answers)


def unwitnessed(book: Casebook, who: str) -> Talk:
    return _asked(book, {"witness": book.sentence("witness.none", who)})


def motive(book: Casebook, deed: Transaction, felt: Mapping[str, int], past: Iterable[Transaction] = ()) -> str | None:
    """`felt` is what the doer felt for the victim, and `past` what had passed between them, oldest first."""
    who = deed.actor or ""
    if book.setting.warmth(felt) < 0 and (injury := _weightiest(book, _INJURIES, _suffered(who, past))):
        return book.join(book.sentence("confession.grievance"), book.told(injury, who))
    goal = next((goal.text for goal in book.setting.cast[who].goals if not goal.target), None)
    victim = victim_of(deed)
    if deed.kind in (Kind.SEIZE, Kind.EXTORT) and goal:
        return book.sentence("confession.goal", goal=goal)
    is_hostile = victim and book.setting.warmth(felt) <= HOSTILE
    return book.feeling(who, victim or "", felt, own_words=True) if is_hostile else None


def _suffered(who: str, dealings: Iterable[Transaction]) -> list[Transaction]:
    return [each for each in dealings if who == (each.contract.terms.giver if each.contract else each.target)]


def _weightiest(book: Casebook, kinds: Sequence[str], dealings: Iterable[Transaction]) -> Transaction | None:
    fitting = [each for each in dealings if not each.context.hidden and happening(book.setting, each) in kinds]
    return max(reversed(fitting), key=lambda each: weight(book.setting, each), default=None)


def of_own_deed(book: Casebook, deed: Transaction, felt: Mapping[str, int], past: Iterable[Transaction] = ()) -> Talk:
    return _asked(book, {"motive": motive(book, deed, felt, past) or book.sentence("motive.none")})


def onlookers(book: Casebook, deed: Transaction, who: str) -> Talk:
    """For a deed done in the open, in the speaker's sight."""
    others = [each for each in book.setting.ids if deed.seen_by(each) and each not in (who, deed.actor, deed.target)]
    people = book.setting.words.listed(map(book.setting.name, others))
    return _asked(book, {"onlookers": book.sentence("onlookers.some" if others else "onlookers.none", people=people)})


def grounds(book: Casebook, who: str, warmth: float, dealings: Iterable[Transaction]) -> Talk:
    """The weightiest open dealing that goes the same way as a feeling. `dealings` are the other's, oldest first."""
    kinds = _KINDNESSES if warmth >= FOND else _INJURIES if warmth <= HOSTILE else ()
    dealing = _weightiest(book, kinds, dealings)
    told = dealing and book.join(book.sentence("grounds.some"), book.told(dealing, who))
    return _asked(book, {"grounds": told or book.sentence("grounds.none")})


def _asked(book: Casebook, answers: Mapping[str, str | None]) -> Talk:
    return {book.phrase(f"ask.{key}"): one_line(text, LONGEST_LINE) for key, text in answers.items() if text}
