"""A seat's year end: what it chooses to remember, and how it takes the ledger's answer."""

from collections.abc import Sequence

from tallytale.knowledge.beliefs import Origin
from tallytale.knowledge.lore import Lore
from tallytale.language import capitalised
from tallytale.ledger.backing import claim_of
from tallytale.ledger.claims import WRONGDOING, Claim, ClaimKind
from tallytale.ledger.life_events import Recollection
from tallytale.models.replies import one_line
from tallytale.world.minds.mind import Notice
from tallytale.world.period.players import ReckoningReply
from tallytale.world.period.year_end import MOST_EVENTS
from tallytale.world.runs.seating import Decided
from tallytale.world.seats.claiming import claim_from
from tallytale.world.seats.forms import LONGEST_TEXT, FaceForm, MemoryForm, RememberForm
from tallytale.world.seats.naming import Naming
from tallytale.world.seats.verdicts import when_told
from tallytale.world.setting.dates import dated
from tallytale.world.setting.wording import describe, describe_claim

_GRAVE = (*WRONGDOING, ClaimKind.SECRET)
_SOURCES = {None: "source.own", Origin.SEEN: "source.seen", Origin.HEARD: "source.rumour"}


def memorable(naming: Naming, notices: Sequence[Notice]) -> dict[str, tuple[str, Recollection]]:
    """By number: what it has come to believe this year and then what it saw, each with where it came from."""
    view, setting, words = naming.view, naming.setting, naming.words
    lore = (each for each in view.mind.lore if each.claim.actor not in (None, view.who) or not each.is_certain)
    of_the_year = [each for each in lore if _year_learned(each) == view.year]
    of_the_year.sort(
        key=lambda each: (each.origin is Origin.SEEN, each.claim.kind not in _GRAVE, each.claim.target != view.who)
    )
    sources = {each.claim: words.say("source.own") for each in view.mind.diaries if each.claim}
    for each in of_the_year:
        teller = words.say("source.told", name=setting.name(each.telling.speaker)) if each.telling else None
        sources.setdefault(each.claim, teller or words.say(_SOURCES.get(each.origin, "source.found")))
    seen = {claim: notice.entry for notice in notices if (claim := claim_of(notice.entry))}
    found = [(source, _believed(naming, claim)) for claim, source in sources.items() if claim not in seen]
    found += [(words.say("source.seen"), _of(naming, describe(setting, e), claim)) for claim, e in seen.items()]
    return {str(number): each for number, each in enumerate(found, 1)}


def _year_learned(lore: Lore) -> int:
    """Hearsay goes by when it was heard, since the date of its matter would tell a true tale from an invented one."""
    return when_told(lore.telling)[0] if lore.telling else lore.matter.year


def _believed(naming: Naming, claim: Claim) -> Recollection:
    return _of(naming, capitalised(naming.words.say("memory", claim=describe_claim(naming.setting, claim))), claim)


def _of(naming: Naming, text: str, claim: Claim | None) -> Recollection:
    others = tuple(who for who in claim.parties if who != naming.view.who) if claim else ()
    return Recollection(text, (claim,) if claim else (), others)


def remember(naming: Naming, notices: Sequence[Notice], form: RememberForm) -> Decided:
    offered, kept = memorable(naming, notices), list(dict.fromkeys(form.keep))
    for number in (number for number in kept if number not in offered):
        raise naming.unknown("memory", number, offered)
    if len(kept) + len(form.add) > MOST_EVENTS:
        raise naming.refusal("too_many", most=MOST_EVENTS)
    return Decided(recollections=(*(offered[n][1] for n in kept), *(_own(naming, each) for each in form.add)))


def _own(naming: Naming, form: MemoryForm) -> Recollection:
    text, claim = one_line(form.text, LONGEST_TEXT), claim_from(naming, form.claim) if form.claim else None
    if text:
        return dated(naming.setting, naming.view.year, _of(naming, text, claim))
    if claim is None:
        raise naming.refusal("empty_memory")
    return _believed(naming, claim)


def face(naming: Naming, form: FaceForm) -> Decided:
    plain = naming.words.say("say.clings" if form.clings else "say.lets_go")
    return Decided(stance=ReckoningReply(form.clings, one_line(form.say, LONGEST_TEXT) or plain))
