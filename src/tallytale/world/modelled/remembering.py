"""What a character remembers, in words. Real proof and a forgery read alike."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from tallytale.knowledge.beliefs import Origin, State
from tallytale.knowledge.lore import Lore
from tallytale.ledger.claims import WRONGDOING, Claim, ClaimKind
from tallytale.ledger.entries import Contract, Kind, is_thing
from tallytale.world.minds.deeds import proved_by
from tallytale.world.minds.learning import secrets_held
from tallytale.world.minds.mind import Notice
from tallytale.world.modelled.prompting import (
    Section,
    section,
    series,
    wording,
)
from tallytale.world.modelled.recall import Memories
from tallytale.world.modelled.sizes import sizes_for
from tallytale.world.setting.records import FREE_ATTEMPTS, Line, Venture
from tallytale.world.setting.salience import weight
from tallytale.world.setting.setting import Setting
from tallytale.world.setting.wording import describe, describe_claim, describe_terms, describe_trace
from tallytale.world.state.views import View

T = TypeVar("T")

SECRETS_SHOWN = 2
MOST_LISTED = 4
EARLIER_NOTICES = 3
WORTH_RECALLING = 20


def memories(view: View) -> list[Memories]:
    setting, mind, sizes = view.setting, view.mind, sizes_for(view.context)
    most = MOST_LISTED * sizes.scale
    # The rest of its lore is among its notices and convictions.
    deeds = [each for each in mind.lore if each.claim.kind is not ClaimKind.SECRET]
    hidden = [each for each in deeds if each.state is State.CONCEALED]
    learned = [each for each in deeds if each.origin in (Origin.HEARD, Origin.SHOWN)]
    secrets = [each for each in secrets_held(mind.lore).values() if each.claim.actor != view.who]
    # What proves something is listed among its things, where it cannot be told from a forgery.
    shown = [each.shows for each in view.things]
    clues = [trace for trace in view.evidence if not ((proved := proved_by(trace)) and proved.claim in shown)]
    latest = [each for each in mind.ventures if setting.tick(each.year, each.period) == view.tick - 1]
    is_told = any(each.narration == mind.impression for each in latest)
    news = [as_news(setting, notice) for notice in view.news if not is_own_venture(view, notice)]
    kinds: list[tuple[str, float, Iterable[str]]] = [
        ("facts", 4, (fact.text for fact in in_turn(view, mind.facts))),
        ("beliefs", 4, in_turn(view, beliefs(view).lines)),
        ("secrets", 9, (recalled(setting, each) for each in hidden[-SECRETS_SHOWN * sizes.scale :])),
        ("of_others", 8, (_secret(setting, each) for each in in_turn(view, secrets))),
        ("findings", 5, (each.text for each in in_turn(view, view.findings[-most:]))),
        ("lore", 3, (recalled(setting, each) for each in in_turn(view, learned[-most:]))),
        ("contracts", 5, (owed(setting, each) for each in _soonest_last(view.contracts)[-most:])),
        ("evidence", 5, (describe_trace(setting, trace) for trace in clues[-most:])),
        ("lasting", 5, (dated(setting, notice) for notice in _lasting(view))),
        ("earlier", 2, (dated(setting, notice) for notice in _earlier(view)[-EARLIER_NOTICES * sizes.scale :])),
        ("ventures", 10 if latest else 2, (ventured(setting, each) for each in mind.ventures)),
        ("news", 6, news),
        ("heard", 2, (spoken(setting, line) for line in mind.heard if line.speaker != view.who)),
        ("impression", 1, filter(None, [None if is_told else mind.impression])),
    ]
    return [Memories(section(setting, f"knows.{kind}", lines, sizes), worth) for kind, worth, lines in kinds]


def in_turn(view: View, items: Sequence[T]) -> list[T]:
    """Another comes last in each period, so that each has its turn when there is room for few."""
    first = view.tick % len(items) if items else 0
    return [*items[first:], *items[:first]]


def _soonest_last(contracts: Iterable[Contract]) -> list[Contract]:
    return sorted(contracts, key=lambda contract: -contract.due)


def beliefs(view: View) -> Section:
    words = wording(view.setting)
    held = (words.say("belief.held" if c.clung_to else "belief.doubted", text=c.text) for c in view.mind.convictions)
    return section(view.setting, "knows.beliefs", held)


def spoken(setting: Setting, line: Line) -> str:
    return wording(setting).say("spoken", name=setting.name(line.speaker), text=line.text) + done_in(setting, line)


def done_in(setting: Setting, line: Line) -> str:
    """What a line asserts, shows and judges."""
    words, claim, said = wording(setting), line.claim, ""
    if claim and line.denies:
        # To deny a secret is not to tell it.
        denied = Claim(claim.kind, claim.actor) if claim.kind is ClaimKind.SECRET else claim
        said += words.say("spoken.denial", claim=describe_claim(setting, denied))
    elif claim:
        said += words.say("spoken.report" if line.reports else "spoken.claim", claim=describe_claim(setting, claim))
    proved = [each.claim for trace in line.shows if (each := proved_by(trace))]
    if proved and not claim:
        said += words.say("spoken.proves", claim=as_proved(setting, proved[0]))
    elif proved or line.exhibits:
        said += words.say("spoken.proof")
    if clues := [describe_trace(setting, trace) for trace in line.shows if not proved_by(trace)]:
        said += words.say("spoken.shows", traces=series(setting, clues))
    if line.judgement:
        penalty = words.say(f"judged.{line.judgement.penalty}", standing=setting.label(line.judgement.standing or ""))
        said += words.say("spoken.judges", name=setting.name(line.judgement.accused), penalty=penalty)
    return said + words.say("spoken.exposes") if line.exposes else said


def as_proved(setting: Setting, claim: Claim) -> str:
    """Without the particulars that real proof has and a forgery lacks."""
    is_of_goods = claim.kind in WRONGDOING and not is_thing(claim.asset)
    return describe_claim(setting, Claim(claim.kind, claim.actor, claim.target) if is_of_goods else claim)


def recalled(setting: Setting, lore: Lore) -> str:
    if lore.origin is Origin.SHOWN:
        return wording(setting).say("lore.shown", claim=as_proved(setting, lore.claim))
    source = setting.name(lore.telling.speaker if lore.telling else None)
    date, claim = setting.date(lore.matter.year, lore.matter.period), describe_claim(setting, lore.claim)
    return wording(setting).say(f"lore.{lore.state}", date=date, claim=claim, source=source)


def _secret(setting: Setting, lore: Lore) -> str:
    key, source = "secret.known" if lore.is_certain else "secret.heard", lore.telling.speaker if lore.telling else None
    claim = describe_claim(setting, lore.claim)
    return wording(setting).say(key, id=lore.claim.asset, claim=claim, source=setting.name(source))


def ventured(setting: Setting, venture: Venture) -> str:
    outcome = {True: "succeeded", False: "failed", None: "untried"}[venture.succeeded]
    tried = wording(setting).say(f"venture.{outcome}", date=setting.date(venture.year, venture.period), aim=venture.aim)
    return setting.words.sentences([tried, venture.narration])


def is_own_venture(view: View, notice: Notice) -> bool:
    """Its ventures tell of these better."""
    entry = notice.entry
    return (
        entry.actor == view.who and entry.kind in (Kind.SUCCESS, Kind.ATTEMPT) and entry.context.cause in FREE_ATTEMPTS
    )


def dated(setting: Setting, notice: Notice) -> str:
    entry = notice.entry
    return setting.words.say("dated", date=setting.date(entry.year, entry.period), text=describe(setting, entry))


def as_news(setting: Setting, notice: Notice) -> str:
    luck = setting.words.say(f"luck.{notice.luck}") if notice.luck else ""
    return setting.words.sentences([describe(setting, notice.entry), luck])


def _lasting(view: View) -> list[Notice]:
    told = {*(fact.transaction for fact in view.mind.facts), *(notice.entry.id for notice in view.news)}
    return [each for each in view.mind.lasting if each.entry.id not in told and not is_own_venture(view, each)]


def _earlier(view: View) -> list[Notice]:
    told = {notice.entry.id for notice in (*view.news, *view.mind.lasting)}
    earlier = (each for each in view.mind.notices if each.entry.id not in told and not is_own_venture(view, each))
    return [notice for notice in earlier if weight(view.setting, notice.entry) >= WORTH_RECALLING]


def owed(setting: Setting, contract: Contract) -> str:
    terms, due = describe_terms(setting, contract.terms), setting.date_of_tick(contract.due)
    return wording(setting).say("contract", terms=terms, due=due)
