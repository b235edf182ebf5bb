"""Blows, thefts and extortion: what a character did, saw, suffered or heard of, and the traces that are left."""

from collections.abc import Iterable, Sequence
from functools import partial

from tallytale.ledger.entries import Kind, Trace, Transaction
from tallytale.mystery.history import charges, talk
from tallytale.mystery.history.casebook import Data, exhibits_of
from tallytale.mystery.history.topics.draft import NEVER_LISTED, Draft
from tallytale.world.minds.deeds import WRONGS, clue_of, secret_of
from tallytale.world.setting.wording import happening

MOST_DEEDS = 100
DEEDS_OFFERED = 5


def wrongs_of(draft: Draft) -> list[Transaction]:
    """Extortion leaves no trace and raises no cry, so it is a topic only for those who know of it."""
    in_mind = {lore.matter.transaction for lore in draft.view.mind.lore}
    deeds = draft.run.read(Transaction, draft.steps, kinds=[*WRONGS, Kind.EXTORT])
    return [deed for deed in deeds if deed.kind in WRONGS or deed.id in in_mind or deed.seen_by(draft.who)]


def add_deeds(draft: Draft, deeds: list[Transaction]) -> list[Transaction]:
    """Returns those that can be asked about."""
    in_mind = {lore.matter.transaction for lore in draft.view.mind.lore}
    latest = {deed.id for deed in deeds[-MOST_DEEDS:]}
    latest |= {*{(deed.kind, deed.target): deed.id for deed in deeds if deed.actor == draft.who}.values()}
    offered = {deed.id for deed in deeds[-DEEDS_OFFERED:]}
    offered |= {deed.id for deed in [deed for deed in deeds if deed.id in in_mind][-DEEDS_OFFERED:]}
    erased = {each.erased for each in draft.run.read(Transaction, draft.steps, kinds=[Kind.DESTROY]) if each.erased}
    told = [deed for deed in deeds if deed.id in latest or deed.id in in_mind]
    for deed in reversed(told):
        _add_deed(draft, deed, erased, is_offered=deed.id in offered)
    return told


def within_reach(draft: Draft, break_by: Iterable[Sequence[str]]) -> list[list[str]]:
    """With its traces gone, a lie cannot be broken."""
    return [list(entry) for entry in break_by if all(clue in draft.evidence for clue in entry)]


def _add_exhibits(draft: Draft, deed: Transaction, erased: set[Trace]) -> list[str]:
    """A trace that was got rid of is still to be found if somebody had carried off proof of it."""
    book, keys = draft.book, []
    carried = {thing.trace: thing for thing in draft.things_that_prove(deed.id)}
    for trace in (trace for trace in exhibits_of(deed) if trace not in erased or trace in carried):
        found = book.exhibit(deed, trace)
        found["name"] = book.phrase("of_date", name=found["name"], date=found["values"]["when"])
        if trace in erased:
            found["found_in"] = draft.where_to_search(carried[trace].holder)
            found["text"] = book.sentence("carried.text", clause=book.of_deed("clause", deed))
        keys.append(clue_of(trace))
        draft.evidence[keys[-1]] = found
    return keys


def _add_deed(draft: Draft, deed: Transaction, erased: set[Trace], *, is_offered: bool) -> None:
    book, who, is_hidden = draft.book, draft.who, deed.context.hidden
    held = [lore for lore in draft.view.mind.lore if lore.matter.transaction == deed.id]
    own, is_secret = draft.first_hand(deed), draft.is_secret(deed)
    blame = next((lore for lore in reversed(held) if lore.claim.actor), None)
    exhibits = _add_exhibits(draft, deed, erased) if is_offered or is_secret else []
    what: Data | None = {"state": "concealed"} if is_secret else None
    doer: Data | None = None
    if own and not is_secret:
        what = telling(draft, deed)
        doer = what if own.claim.actor else None
    if is_secret:
        doer = telling(draft, deed) | {"state": "concealed"}
        [lie] = secret_of(deed, denial=book.sentence("lie.denial", deed.id)).lies
        draft.suspect["lies"][f"L-{deed.id}"] = {
            "target": f"{deed.id}-who",
            "claim": lie.claim,
            "break_by": within_reach(draft, lie.break_by),
            "origin": "done",
            "values": {"who": who, "when": book.date(deed.year, deed.period)},
            "details": talk.unwitnessed(book, who),
        }
    elif blame and not doer:
        doer = book.blame(deed, who, blame, {key: key for key in exhibits})
        what = what or {
            "state": "known",
            "says": book.of_deed("hearsay", deed, who),
            "values": {"when": book.date(deed.year, deed.period)},
            "origin": doer["origin"],
            "heard_from": doer["heard_from"],
        }
    if is_hidden and blame and draft.has_promised_silence(blame.claim.actor):
        doer = {"state": "concealed", "refusal": book.sentence("names_nobody")}
    more: Data = {"cites": [deed.id], "about": [who] if who == deed.target else []}
    cues = book.cues(happening(draft.setting, deed))
    truth, values = book.told(deed, doer=not is_hidden), book.values(deed, doer=not is_hidden)
    topic = book.of_deed("topic.dated", deed)
    draft.fact(deed.id, topic, truth, what, is_offered=is_offered and not is_hidden, cues=cues, values=values, **more)
    if is_hidden:
        more |= {"traces": exhibits, "values": book.values(deed), "cues": [*cues, *book.cues("who")]}
        draft.fact(
            f"{deed.id}-who", book.of_deed("who.dated", deed), book.told(deed), doer, is_offered=is_offered, **more
        )


def telling(draft: Draft, deed: Transaction) -> Data:
    """A deed that the character did, saw or suffered, with the doer left out if unseen."""
    book, who, own = draft.book, draft.who, draft.first_hand(deed)
    names_doer = own is not None and bool(own.claim.actor)
    details = {} if deed.context.hidden else talk.onlookers(book, deed, who)
    if deed.actor == who:
        details |= talk.of_own_deed(book, deed, draft.view.feelings.get(deed.target or "", {}))
    return {
        "state": "known",
        "says": book.told(deed, who, doer=names_doer),
        "origin": own and own.origin,
        "values": book.values(deed, doer=names_doer),
        "details": details,
    }


def add_charges(draft: Draft, deeds: list[Transaction], people: list[str]) -> None:
    """These are never listed, since a topic that a true denial opened would show up a false one."""
    book, who, done = draft.book, draft.who, [deed for deed in deeds if deed.actor == draft.who]
    secrets = [deed for deed in done if draft.is_secret(deed)]
    owned = [deed for deed in done if not draft.is_secret(deed)]
    victims = (deed.target for deed in deeds if deed.target and deed.target != who)
    for charge in charges.charges(list(dict.fromkeys((*people, *victims)))):
        if charge.key in draft.fancied and not any(map(charge.covers, done)):
            continue
        belief, lie = charges.plea(book, who, charge, secrets, owned, partial(telling, draft))
        cites = [deed.id for deed in done if charge.covers(deed)]
        topic, truth = charges.wording(book, "topic", charge, who), belief["says"]
        cues = charges.cues(book, charge)
        draft.fact(charge.key, topic, truth, belief, needs=NEVER_LISTED, cues=cues, about=[who], cites=cites)
        if lie:
            draft.suspect["lies"][f"L-{charge.key}"] = lie | {"break_by": within_reach(draft, lie["break_by"])}
