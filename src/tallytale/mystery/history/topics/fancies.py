"""Beliefs that are about no real deed: a character's convictions, in its own words, and what it has been told."""

from tallytale.knowledge.lore import Lore, agrees
from tallytale.ledger.claims import Claim, ClaimKind
from tallytale.mystery.history import charges
from tallytale.mystery.history.casebook import Data
from tallytale.mystery.history.topics.draft import Draft
from tallytale.world.period.assertions import is_borne_out
from tallytale.world.setting.wording import claim_values, describe_claim

_DEEDS = (ClaimKind.HARM, ClaimKind.SEIZE, ClaimKind.GIFT, ClaimKind.EXTORT)
_AIMED = (*_DEEDS, ClaimKind.EVIDENCE, ClaimKind.OTHER)


def add_fancies(draft: Draft) -> None:
    book, mind = draft.book, draft.view.mind
    convictions = [held for held in mind.convictions if held.clung_to]
    beliefs = {lore.claim: lore for lore in mind.lore if not lore.matter.transaction}
    on_deeds = [lore.claim for lore in mind.lore if lore.matter.transaction]
    worded = {c: held.text for held in convictions for c in held.claims if not any(agrees(c, d) for d in on_deeds)}
    # To word such a claim as a topic would tell the secret.
    claims = (claim for claim in (*worded, *beliefs) if not (claim.kind is ClaimKind.SECRET and claim.asset))
    for number, claim in enumerate(dict.fromkeys(claims), 1):
        lore, clause = beliefs.get(claim), describe_claim(draft.setting, claim)
        is_so = is_borne_out(draft.world, claim, lore.matter if lore else None)
        belief: Data = {
            "state": "known" if is_so else "believes",
            "says": worded.get(claim) or _in_own_words(draft, claim, lore),
            "values": {"who": claim.actor},
        }
        if lore and claim.kind in _DEEDS:
            belief["values"]["when"] = book.date(max(1, lore.matter.year), max(1, lore.matter.period))
        cues = book.cues(claim.kind)
        if claim.actor == draft.who and claim.kind in charges.OF_CLAIMS:
            charge = charges.Charge(charges.OF_CLAIMS[claim.kind], claim.target)
            draft.fancied |= {charge.key, charges.Charge(charge.wrong).key}
            cues += charges.cues(book, charge)
        if lore and lore.telling:
            belief |= {"origin": "heard", "heard_from": lore.telling.speaker}
        if claim.actor == draft.who and claim.kind in (ClaimKind.HOLDS, ClaimKind.RANK):
            draft.suspect["beliefs"][claim.kind.value] = belief
            continue
        truth = draft.setting.words.say("verdict.confirmed" if is_so else "verdict.no_record", claim=clause)
        about = [draft.who] if draft.who in claim.parties else []
        draft.fact(
            f"B{number}",
            book.phrase("whether", claim=clause),
            truth,
            belief,
            about=about,
            cues=cues,
        )
    for number, held in enumerate((held for held in convictions if not held.claims), 1):
        people = draft.setting.words.listed(draft.setting.name(who) for who in draft.setting.names.named_in(held.text))
        topic = book.phrase("memory.topic", name=draft.name, year=held.year, people=people)
        draft.fact(
            f"M{number}",
            topic,
            book.sentence("memory.truth"),
            {"state": "believes", "says": held.text, "values": {"who": draft.who}},
            about=[draft.who],
        )


def _in_own_words(draft: Draft, claim: Claim, lore: Lore | None) -> str:
    side = "own" if claim.actor == draft.who else "suffered" if claim.target == draft.who else ""
    if f"{side}.{claim.kind}" in draft.book and (side == "suffered" or claim.target or claim.kind not in _AIMED):
        return draft.book.sentence(f"{side}.{claim.kind}", **claim_values(draft.setting, claim))
    source = draft.setting.name(lore.telling.speaker) if lore and lore.telling else None
    return draft.book.sentence("told" if source else "sure", claim=describe_claim(draft.setting, claim), source=source)
