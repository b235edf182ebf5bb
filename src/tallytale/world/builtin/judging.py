"""The charges that a character would bring, and how the holder of an office decides one."""

from collections.abc import Iterator

from tallytale.knowledge.lore import agrees
from tallytale.ledger.claims import WRONGDOING, Claim, ClaimKind
from tallytale.ledger.entries import Kind, thing_key
from tallytale.world.builtin.outlook import FRIEND, Outlook
from tallytale.world.builtin.ties import sort_of
from tallytale.world.pack.shape import Trait
from tallytale.world.period.assertions import believes, is_proof
from tallytale.world.period.talk import is_a_charge
from tallytale.world.setting.records import Judgement, Line, Penalty


def charges_of(me: Outlook) -> Iterator[tuple[float, str, Claim]]:
    """Each with its weight and its reason: `report` if it believes the charge, and `slander` if it does not."""
    view, ties = me.view, me.ties
    duty, since = me.leaning(honest=2.5, sly=0.5, violent=0.6), view.tick - max(2, me.setting.periods // 3)
    for lore in (*me.fresh_lore, *ties.secrets):
        claim, accused = lore.claim, lore.claim.actor
        if accused not in view.circle or not is_a_charge(me.setting, claim):
            continue
        if accused in me.friends or accused in ties.bonds or accused in ties.masters or _is_old_news(me, claim):
            continue
        if claim.kind is ClaimKind.SECRET:
            weight = 0.25 if lore.is_certain else 0.03
        elif me.setting.tick(lore.matter.year, lore.matter.period) < since and accused not in me.proofs:
            continue
        else:
            weight = (6 if claim.target == me.who else 1.3) * (1.3 if lore.is_certain else 0.2)
        spite = 12 if accused in ties.defiant else 2 if accused in me.grudges else 1
        yield weight * duty * spite * (0.1 if accused in ties.promised else 1), "report", claim
    for thing in view.things:
        shows = thing.shows
        is_fresh = thing.is_own_forgery and _was_made_since(me, thing.id, since)
        if is_fresh and shows and shows.actor in view.circle and not ties.is_settled(shows):
            yield 8, "slander", shows
    if Trait.SLY in me.traits and Trait.HONEST not in me.traits and (enemy := me.choose(me.grudges, "slander")):
        own = [each.claim for each in ties.guilt if each.claim.target != enemy]
        yield from ((1.5, "slander", Claim(claim.kind, enemy, claim.target)) for claim in own[-1:])


def _was_made_since(me: Outlook, thing: str, tick: int) -> bool:
    entries = (notice.entry for notice in me.view.mind.lasting if notice.entry.id == thing_key(thing))
    return any(me.setting.tick(each.year, each.period) >= tick for each in entries)


def _is_old_news(me: Outlook, charge: Claim) -> bool:
    """To the holder of an office, a secret that was once proved before it is closed."""
    proved = (lore.claim for lore in me.ties.secrets if lore.is_certain and lore.telling)
    return me.ties.is_settled(charge) or (bool(me.view.powers) and charge in proved)


def judge(me: Outlook, report: Line, charge: Claim) -> tuple[str, Judgement]:
    """The last part of the key of the phrase that announces it, and the judgement."""
    accused = charge.actor or ""
    dismissal = Judgement(accused, Penalty.NONE)
    if _is_old_news(me, charge):
        return "settled", dismissal
    if _favours(me, accused):
        return "favoured", dismissal
    is_sure = is_proof(report) or any(lore.is_certain and agrees(lore.claim, charge) for lore in me.view.mind.lore)
    on_their_word = (40 + 4 * (me.regard(report.speaker) - me.regard(accused))) * me.leaning(honest=0.6, curious=0.7)
    has_something_to_show = bool(report.exhibits) or (charge.kind is ClaimKind.HARM and charge.target == report.speaker)
    is_persuaded = believes(me.view, report) and me.happens(on_their_word + 35 * has_something_to_show, "word")
    if is_sure or is_persuaded or _is_bought_by(me, report.speaker):
        return sentence(me, charge, is_sure=is_sure or bool(report.exhibits))
    return "unproven", dismissal


def _favours(me: Outlook, accused: str) -> bool:
    if Trait.HONEST in me.traits:
        return False
    is_dear = me.regard(accused) >= FRIEND and me.happens(10 * me.regard(accused), "friend")
    return is_dear or me.ties.shields(accused) or _is_bought_by(me, accused)


def _is_bought_by(me: Outlook, who: str) -> bool:
    entries = (notice.entry for notice in (*me.view.mind.notices, *me.view.mind.lasting))
    gifts = (each for each in entries if each.kind is Kind.GIFT and each.postings and each.year == me.view.year)
    is_venal = Trait.GREEDY in me.traits and Trait.HONEST not in me.traits
    return is_venal and any((each.actor, each.target) == (who, me.who) for each in gifts)


def sentence(me: Outlook, charge: Claim, *, is_sure: bool) -> tuple[str, Judgement]:
    """Money answers for a small theft. Banishment is for one sentenced before, or proved guilty with a bad name."""
    accused, powers, declared = charge.actor or "", me.view.powers, me.setting.standings
    loss = me.setting.worth({charge.asset: charge.amount or 1}) if charge.asset else 0
    record = sum(entry.target == accused for entry in me.ties.sentences)
    others = (lore.claim for lore in me.view.mind.lore if not agrees(lore.claim, charge))
    is_old_offender = record > 0 or any(each.actor == accused and each.kind in WRONGDOING for each in others)
    is_grave = charge.kind in (ClaimKind.HARM, ClaimKind.SECRET) or loss > me.keep * 4 or record > 0
    harshness = (4 if is_grave else 0.3) * me.leaning(violent=2, generous=0.5) * (1 if is_sure else 0.4)
    exile = (3 + 6 * record) * is_old_offender * (1 if is_sure else 0.4 * bool(record))
    held = [each for each in me.view.others_standings if each.holder == accused]
    options: dict[tuple[str, Judgement], float] = {}
    for power in powers:
        if power.fine:
            fine = min(power.fine, max(loss, me.keep * (3 if is_grave else 1)))
            options["fine", Judgement(accused, Penalty.FINE, amount=fine)] = 1
        if power.restitution and charge.kind in WRONGDOING and charge.target not in (None, me.who):
            owed = min(power.restitution, loss if charge.amount and loss else me.keep * 2)
            options["restitution", Judgement(accused, Penalty.RESTITUTION, amount=owed)] = 4 if loss else 1
        for kind in (kind for kind in power.begins if all(each.kind != kind for each in held)):
            sort = sort_of(declared[kind])
            weights = {"cell": harshness, "burden": harshness, "mark": 1, "away": exile}
            options["away" if sort == "away" else "impose", Judgement(accused, Penalty.IMPOSE, kind)] = weights.get(
                sort, 0
            )
        for each in (each for each in held if each.kind in power.ends and declared[each.kind].is_gainful):
            options["strip", Judgement(accused, Penalty.STRIP, each.kind)] = harshness
    return me.choose(options, "sentence") or ("warning", Judgement(accused, Penalty.NONE))
