"""What the year end tells a seat of each memory: borne out, refuted by its own eyes, or unproven.

It goes only by what the author knows, so a lucky guess reads like a wrong one.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from tallytale.knowledge.lore import Lore, Telling, same_deed
from tallytale.language import capitalised
from tallytale.ledger.claims import WRONGDOING, Claim, ClaimKind
from tallytale.ledger.life_events import ClaimVerdict, LifeEvent
from tallytale.ledger.misses import Particular
from tallytale.world.minds.deeds import rules_out
from tallytale.world.minds.mind import Notice
from tallytale.world.modelled import reckoning
from tallytale.world.seats.naming import addressed, seat_words
from tallytale.world.seats.shape import Jotting
from tallytale.world.setting.setting import Setting
from tallytale.world.setting.wording import describe_claim, describe_trace, describe_verdict
from tallytale.world.state.views import View

# Another doer or victim may be another occasion, on which the claim is true all the same.
_REFUTING = (Particular.AMOUNT, Particular.ASSET, Particular.DATE, Particular.YEAR, Particular.COUNT)


def reckoning_of(view: View, events: Sequence[LifeEvent], searches: Sequence[Notice]) -> list[Jotting]:
    """`searches` are its own of the year."""
    told = [each for event in events for each in reckoned(view.setting, event, view, searches)]
    tally = Counter(each.kind for each in told)
    counts = {kind: tally[kind] for kind in ("confirmed", "refuted", "unconfirmed")}
    return [*told, Jotting("fact", seat_words(view.setting.pack.language).say("tally", **counts), matters=True)]


def reckoned(
    setting: Setting, told: LifeEvent, view: View | None = None, searches: Sequence[Notice] = ()
) -> Iterator[Jotting]:
    """`told` is an event as its author may learn of it. With no view, it is not said how the rest might be proved."""
    yield Jotting("memory", capitalised(addressed(setting, told.character, told.summary)))
    for verdict in told.verdicts:
        yield _judged(setting, told.character, verdict, view, searches)
    yield from (Jotting("unconfirmed", text) for text in reckoning.verdicts(setting, told)[len(told.verdicts) :])


def _judged(
    setting: Setting, who: str, verdict: ClaimVerdict, view: View | None, searches: Sequence[Notice]
) -> Jotting:
    words, claim, miss = seat_words(setting.pack.language), verdict.claim, verdict.told_miss
    if verdict.confirmed:
        return Jotting("confirmed", words.say("verdict.confirmed"))
    if view and (reason := _refutation(view, claim)):
        return Jotting("refuted", addressed(setting, who, reason), matters=True)
    if miss and miss.particular in _REFUTING and who in claim.parties:
        return Jotting("refuted", addressed(setting, who, describe_verdict(setting, verdict, for_reader=False)))
    if claim.actor == who and claim.kind is not ClaimKind.SECRET:
        return Jotting("refuted", words.say("verdict.not_you"))
    hint = _searched_in_vain(view, claim, searches) or _way_to_prove(view, claim) if view else ""
    return Jotting("unconfirmed", words.say("verdict.unproven"), note=hint)


def _refutation(view: View, claim: Claim) -> str | None:
    words = seat_words(view.setting.pack.language)
    if claim.kind not in WRONGDOING or claim.target != view.who:
        return None
    gist = Claim(claim.kind, None, view.who)
    suffered = [each for each in view.mind.lore if each.is_certain and same_deed(each.claim, gist)]
    clearing = [_clears(view, each, claim.actor) for each in suffered]
    if not all(clearing):
        return None
    return clearing[-1] if clearing else words.say("verdict.not_to_you")


def _clears(view: View, deed: Lore, suspect: str | None) -> str | None:
    """Why the suspect cannot have done it."""
    setting, words = view.setting, seat_words(view.setting.pack.language)
    if deed.claim.actor:
        return (
            words.say("verdict.other", claim=describe_claim(setting, deed.claim))
            if deed.claim.actor != suspect
            else None
        )
    left = (trace for trace in view.evidence if trace.origin == deed.matter.transaction)
    trace = next((each for each in left if rules_out(setting, each, suspect)), None)
    return (
        words.say("verdict.cleared", trace=describe_trace(setting, trace), name=setting.name(suspect))
        if trace
        else None
    )


def _searched_in_vain(view: View, claim: Claim, searches: Sequence[Notice]) -> str | None:
    """Only a theft is sure to leave something on its doer, and even that may have been got rid of."""
    setting, tick = view.setting, view.setting.tick
    told = (each.telling for each in view.mind.lore if each.claim == claim and each.telling)
    since = max((tick(*when_told(each)) for each in told), default=view.tick + 1)
    for entry in (each.entry for each in searches if not (each.luck or "").endswith("failure")):
        is_in_vain = entry.target == claim.actor and not entry.found and tick(entry.year, entry.period) >= since
        if is_in_vain and claim.kind is ClaimKind.SEIZE:
            values = {"name": setting.name(claim.actor), "date": setting.season(entry.period)}
            return seat_words(setting.pack.language).say("prove.searched", **values)
    return None


def when_told(telling: Telling) -> tuple[int, int]:
    """The year and period, which the id of an assertion begins with."""
    year, period, *_ = telling.assertion[1:].split(".")
    return int(year), int(period)


def _way_to_prove(view: View, claim: Claim) -> str:
    setting, words = view.setting, seat_words(view.setting.pack.language)
    can_search = any(action.rules.searches for action in setting.pack.actions.values())
    if not (can_search and claim.actor) or claim.kind not in (*WRONGDOING, ClaimKind.SECRET):
        return words.say("prove.never")
    values = {"name": setting.name(claim.actor), "victim": setting.name(claim.target)}
    if claim.kind is ClaimKind.SECRET:
        return words.say("prove.secret", **values)
    return words.say("prove.wrong" if claim.target in (None, view.who) else "prove.hearsay", **values)
