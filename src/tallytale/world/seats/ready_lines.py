"""Things that a seat might say, made from what its character knows. Each is a whole move."""

from collections.abc import Iterator

from tallytale.ledger.claims import WRONGDOING, ClaimKind
from tallytale.world.modelled import speaking
from tallytale.world.period.talk import is_a_charge
from tallytale.world.seats.naming import Naming
from tallytale.world.seats.shape import ReadyMove
from tallytale.world.seats.talking import can_keep, others_in
from tallytale.world.setting.wording import describe_claim, describe_terms
from tallytale.world.state.views import Conversation

MOST_TOLD = 3


def ready_lines(naming: Naming, talk: Conversation) -> Iterator[ReadyMove]:
    yield from _answers(naming, talk)
    yield from _tellings(naming, talk)
    yield ReadyMove(naming.words.say("ready.silent"), {})


def _answers(naming: Naming, talk: Conversation) -> Iterator[ReadyMove]:
    view, setting, words = naming.view, naming.setting, naming.words
    for number, terms in talk.offers.items():
        said = describe_terms(setting, terms)
        if can_keep(view, terms):
            yield ReadyMove(words.say("ready.accept", terms=said), {"accept": number})
        yield ReadyMove(words.say("ready.decline", terms=said), {"decline": number})
    accusations = (line.claim for line in talk.lines if line.claim and line.speaker != view.who and not line.denies)
    for claim in dict.fromkeys(each for each in accusations if each.actor == view.who and each.kind in WRONGDOING):
        gist = {"kind": claim.kind.value, "actor": claim.actor} | ({"target": claim.target} if claim.target else {})
        yield ReadyMove(words.say("ready.deny", claim=describe_claim(setting, claim)), {"deny": gist})


def _tellings(naming: Naming, talk: Conversation) -> Iterator[ReadyMove]:
    view, setting = naming.view, naming.setting
    has_officer = bool(speaking.officers_among(view, others_in(view, talk)))
    said = [line.claim for line in talk.lines]
    claims = (each.claim for each in reversed(view.mind.lore) if each.claim.actor not in (None, view.who))
    wrongs = [each for each in claims if each.kind in (*WRONGDOING, ClaimKind.SECRET) and each not in said]
    for claim in list(dict.fromkeys(wrongs))[:MOST_TOLD]:
        how = "report" if has_officer and is_a_charge(setting, claim) else "claim"
        label = naming.words.say(f"ready.{how}", claim=describe_claim(setting, claim))
        yield ReadyMove(label, {how: naming.sayable(claim)})
