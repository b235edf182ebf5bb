"""Hearings: a charge, the judgement of whoever holds an office, and a sentence within the pack's limits."""

from collections.abc import Iterator, Mapping

import msgspec
from msgspec.structs import replace

from tallytale.knowledge.lore import Matter
from tallytale.ledger import standings
from tallytale.ledger.claims import Claim, ClaimKind
from tallytale.ledger.entries import Context, Kind, Posting, Reason, Rule, Transaction, Way, character, faction, moving
from tallytale.ledger.ledger import Entry
from tallytale.world.period.assertions import is_borne_out
from tallytale.world.period.talk import Talk, is_a_charge
from tallytale.world.setting.records import Assertion, Hearing, Judgement, Line, Penalty, Scene
from tallytale.world.state.views import View
from tallytale.world.state.world import World


def hear(world: World, scene: Scene, talk: Talk, views: Mapping[str, View], context: Context) -> Iterator[Hearing]:
    """Each judgement is carried out, and a report that gets none is on record as dismissed."""
    for line in (line for line in talk.lines if line.judgement):
        if hearing := _judged(world, scene, talk, views[line.speaker], line, context):
            yield hearing
    reports = {line.assertion for line in talk.lines if line.reports}
    for judge in (views[who] for who in scene.members if reports):
        waiting = {line.assertion for line in talk.before(judge)}
        for said in {each.claim.actor: each for each in talk.assertions if each.id in waiting}.values():
            yield _hearing(world, scene, judge.who, said.claim, said.matter, said)


def _judged(world: World, scene: Scene, talk: Talk, judge: View, line: Line, context: Context) -> Hearing | None:
    """The charge is the latest made in this scene, or else the latest that the judge holds."""
    judgement = line.judgement or Judgement("", Penalty.NONE)
    earlier = {each.assertion for each in talk.lines if each.number <= line.number and not each.denies}

    def is_against(claim: Claim) -> bool:
        return claim.actor == judgement.accused != judge.who and is_a_charge(world.setting, claim)

    said = next((each for each in reversed(talk.assertions) if each.id in earlier and is_against(each.claim)), None)
    grounds = said or next((each for each in reversed(judge.mind.lore) if is_against(each.claim)), None)
    if not judge.powers or grounds is None:
        world.ledger.refuse(Reason.NO_CHARGE if judge.powers else Reason.NO_POWER, msgspec.to_builtins(line), scene.id)
        return None
    hearing = _hearing(world, scene, judge.who, grounds.claim, grounds.matter, said)
    entry = _sentence(world, judge, judgement, hearing, context)
    return replace(hearing, sentence=entry.id) if isinstance(entry, Transaction) else hearing


def _hearing(world: World, scene: Scene, judge: str, charge: Claim, matter: Matter, said: Assertion | None) -> Hearing:
    """A charge that only has the sum wrong is true, and so is one of extortion if the demand was not met."""
    gist = charge if charge.kind is ClaimKind.SECRET else Claim(charge.kind, charge.actor, charge.target)
    gist = replace(gist, kind=ClaimKind.DEMAND) if gist.kind is ClaimKind.EXTORT else gist
    return Hearing(
        year=scene.year,
        period=scene.period,
        scene=scene.id,
        judge=judge,
        charge=charge,
        guilty=is_borne_out(world, gist, matter),
        accuser=said.speaker if said and said.speaker != judge else None,
        assertion=said.id if said else None,
        deed=matter.transaction,
        exhibits=said.exhibits if said else (),
    )


def _sentence(world: World, judge: View, judgement: Judgement, hearing: Hearing, context: Context) -> Entry | None:
    """Nobody is sentenced twice in a year on one charge."""
    ledger, charge, accused, kind = world.ledger, hearing.charge, judgement.accused, judgement.standing or ""
    about = charge.asset if charge.kind is ClaimKind.SECRET else charge.target
    once = f"sentence-{world.year}-{accused}-{charge.kind}-{about}"
    context = replace(context, witnesses=tuple(dict.fromkeys((*context.witnesses, *charge.parties))))
    context = replace(context, witnesses=tuple(who for who in context.witnesses if who in world.minds))
    grounds = replace(standings.by(Way.POWER, context, judge.who), charge=charge, deal=once)
    match judgement.penalty:
        case Penalty.NONE:
            return None
        case Penalty.IMPOSE:
            return standings.impose(ledger, standings.beginning(ledger, kind, accused, None, grounds, judgement.amount))
        case Penalty.STRIP if held := world.books.standing_of(kind, accused):
            return ledger.post(standings.ending(held, grounds))
        case Penalty.FINE | Penalty.RESTITUTION if postings := _levy(world, judge, judgement, charge):
            draft = Transaction(Kind.SENTENCE, judge.who, accused, postings, context, rule=Rule.SENTENCE)
            return ledger.post(replace(draft, charge=charge, deal=once))
    return ledger.refuse(Reason.NOT_ELIGIBLE, msgspec.to_builtins(judgement), context.scene)


def _levy(world: World, judge: View, judgement: Judgement, charge: Claim) -> tuple[Posting, ...]:
    """Restitution goes to the victim, and a fine to the office's faction. A judge is never paid."""
    setting, payer, victim = world.setting, character(judgement.accused), charge.target or ""
    restores = judgement.penalty is Penalty.RESTITUTION and victim != judge.who and world.books.is_alive(victim)
    most = max(each.restitution if restores else each.fine for each in judge.powers)
    asked = min(most, judgement.amount) if judgement.amount > 0 else most
    paid = world.books.within_holdings(payer, {setting.money: asked})
    groups = (setting.standings[each.kind].faction for each in judge.standings_held)
    payee = character(victim) if restores else next((faction(group) for group in groups if group), None)
    return moving(paid, payer, payee) if payee else setting.charter.retiring(paid, payer)
