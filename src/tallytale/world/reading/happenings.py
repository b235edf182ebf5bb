"""One thing that happened, with what a reader may know of it and the people in it may not."""

from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from tallytale.language import Phrasebook, capitalised
from tallytale.ledger.claims import ClaimKind
from tallytale.ledger.entries import HEALTH, FavourKind, Kind, Transaction
from tallytale.world.reading.hearings import heard
from tallytale.world.runs.run import Run
from tallytale.world.setting.records import FREE_ATTEMPTS, Assertion, Hearing, Scene, Venture
from tallytale.world.setting.salience import is_sequel, is_upset, weight
from tallytale.world.setting.setting import Setting
from tallytale.world.setting.wording import describe, describe_secret

# The kinds of happening that change nothing in the ledger. Each has the id of its assertion.
DISMISSAL, DISCLOSURE = "dismissal", "disclosure"
OWN_DEVISING = 24  # the weight of a free attempt or an intervention, neither of which is routine
HEARERS_NAMED = 4


class Happening(Struct, frozen=True):
    id: str
    year: int
    period: int
    season: str
    kind: str
    text: str
    people: tuple[str, ...]
    hidden: bool
    upset: bool


def interest(setting: Setting, entry: Transaction) -> int:
    favours = {each.kind for each in entry.favours}
    if entry.kind is Kind.GIFT and not entry.postings and favours == {FavourKind.STANDING}:
        return 0  # the standing's own entry tells it
    if entry.intervention and not is_sequel(entry):
        return max(OWN_DEVISING, weight(setting, entry))
    return OWN_DEVISING if _is_free_attempt(entry) else weight(setting, entry)


def _is_free_attempt(entry: Transaction) -> bool:
    return entry.kind in (Kind.SUCCESS, Kind.ATTEMPT) and entry.context.cause in FREE_ATTEMPTS


def as_shown(setting: Setting, entry: Transaction) -> Transaction:
    """Where nobody can be hurt, health is only the ledger's way of keeping people alive."""
    if setting.pack.rules.injury:
        return entry
    return replace(entry, postings=tuple(each for each in entry.postings if each.asset != HEALTH))


def recount(run: Run, entry: Transaction) -> Happening:
    people = entry.word.parties if entry.word else tuple(filter(None, (entry.actor, entry.target)))
    if any(who not in run.setting.cast for who in people):
        run = Run(run.stream)  # a newcomer has come to a live run since it was opened
    setting = run.setting
    venture = venture_of(run, entry) if _is_free_attempt(entry) else None
    told = describe_venture(setting, venture) if venture else describe(setting, as_shown(setting, entry))
    text = setting.words.sentences([told, *_behind(run, entry)])
    hidden, season = entry.context.hidden and entry.kind is not Kind.RELATIONSHIP, setting.season(entry.period)
    return Happening(entry.id, entry.year, entry.period, season, entry.kind, text, people, hidden, is_upset(entry))


def _behind(run: Run, entry: Transaction) -> Iterator[str]:
    """What only other records hold: the cause of a death, the truth of a charge, the secret that was sold."""
    setting, cause_id = run.setting, entry.context.cause
    if entry.kind is Kind.DEATH and cause_id and (cause := next(run.read(Transaction, ref=cause_id), None)):
        key = "cause" if (cause.year, cause.period) == (entry.year, entry.period) else "wound"
        date = setting.date(cause.year, cause.period)
        yield setting.words.say(f"entry.death.{key}", cause=describe(setting, cause), date=date)
    if entry.word:
        yield _hearers(setting, entry)
    if entry.intervention and not is_sequel(entry) and entry.kind is not Kind.DEATH:
        yield Phrasebook(setting.pack.language, "reader").say(f"intervention.{entry.intervention}")
    if hearing := hearing_of(run, entry):
        yield heard(run, hearing).truth
    for key in secrets_sold(setting, entry):
        yield Phrasebook(setting.pack.language, "reader").say("secret.sold", secret=describe_secret(setting, key))


def _hearers(setting: Setting, entry: Transaction) -> str:
    hearers, words = entry.context.witnesses, Phrasebook(setting.pack.language, "reader")
    if len(hearers) > HEARERS_NAMED:
        return words.say("word.reached.many", count=len(hearers))
    return words.say("word.reached", names=setting.words.listed(map(setting.name, hearers)))


def secrets_sold(setting: Setting, entry: Transaction) -> list[str]:
    sold = (each.about for each in entry.favours if each.kind is FavourKind.SECRET)
    return [key for key in sold if key and key in setting.secrets]


def hearing_of(run: Run, entry: Transaction) -> Hearing | None:
    return next(run.read(Hearing, ref=entry.id), None) if entry.charge else None


def venture_of(run: Run, entry: Transaction) -> Venture | None:
    ventures = list(run.read(Venture, ref=entry.context.scene)) if entry.context.scene else []
    return next((each for each in ventures if entry.id in each.transactions), None)


def describe_venture(setting: Setting, venture: Venture) -> str:
    outcome = {True: "succeeded", False: "failed", None: "untried"}[venture.succeeded]
    words, key = Phrasebook(setting.pack.language, "reader"), f"venture.{'free' if venture.aim else 'pack'}.{outcome}"
    action = setting.action(venture.action).name
    return capitalised(words.say(key, name=setting.name(venture.character), aim=venture.aim, action=action))


def only_said(run: Run, hearings: Iterable[Hearing], assertions: Iterable[Assertion]) -> list[Happening]:
    """One for each assertion at most: a secret that was reported is told as the report."""
    return list({each.id: each for each in (*_disclosures(run, assertions), *_dismissals(run, hearings))}.values())


def _dismissals(run: Run, hearings: Iterable[Hearing]) -> list[Happening]:
    """The reports that led to no sentence."""
    dismissed = []
    for hearing in hearings:
        if hearing.assertion and not hearing.sentence:
            charge, when = heard(run, hearing), (hearing.year, hearing.period, run.setting.season(hearing.period))
            text = run.setting.words.sentences([charge.text, charge.truth])
            people = tuple(filter(None, (charge.accuser, charge.accused, charge.judge)))
            dismissed.append(Happening(hearing.assertion, *when, DISMISSAL, text, people, False, False))
    return dismissed


def _disclosures(run: Run, assertions: Iterable[Assertion]) -> list[Happening]:
    """Each telling of a secret that somebody took in, and had not in an earlier one of these."""
    setting, words = run.setting, Phrasebook(run.setting.pack.language, "reader")
    reached: dict[str, set[str]] = {}
    told = []
    for said in [each for each in assertions if each.claim.kind is ClaimKind.SECRET and not each.denies]:
        if (secret := setting.secrets.get(said.claim.asset or "")) is None:
            continue
        is_own = said.speaker == secret.owner
        listeners = next(run.read(Scene, ref=said.scene)).members if is_own else said.believed_by
        known = reached.setdefault(secret.id, {secret.owner})
        known.add(said.speaker)
        if hearers := [who for who in listeners if who not in known]:
            known.update(hearers)
            text = words.say(
                "secret.confided" if is_own else "secret.told",
                name=setting.name(said.speaker),
                hearers=setting.words.listed(map(setting.name, hearers)),
                secret=describe_secret(setting, secret.id),
            )
            people = tuple(dict.fromkeys((said.speaker, secret.owner, *hearers)))
            when = (said.year, said.period, setting.season(said.period))
            told.append(Happening(said.id, *when, DISCLOSURE, capitalised(text), people, False, False))
    return told


def in_order(run: Run, events: Iterable[Transaction | Happening]) -> list[Happening]:
    """Within a period, what was only said comes first."""
    told = (each if isinstance(each, Happening) else recount(run, each) for each in events)
    return sorted(told, key=lambda each: (each.year, each.period, int(each.id[1:]) if each.id[0] == "T" else 0))
