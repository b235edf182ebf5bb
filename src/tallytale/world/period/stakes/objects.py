"""The effects on things and on knowledge: make, forge, take, hide, plant, destroy, erase, learn and find."""

from tallytale.knowledge.beliefs import Origin, State
from tallytale.ledger import things
from tallytale.ledger.claims import WRONGDOING, Claim, ClaimKind
from tallytale.ledger.entries import Reason, Thing, TraceKind, Transaction, character, faction, place, thing_key
from tallytale.ledger.ledger import Entry
from tallytale.world.pack.acts import StakeKind
from tallytale.world.period import searching
from tallytale.world.period.stakes.goods import take_from
from tallytale.world.period.stakes.trial import NEW, Cap, Carrying, Scope, StakeRules, Trial, best
from tallytale.world.setting.records import FREE_ATTEMPTS, Stake

MOST_THINGS = 8  # that one character may have and still make more


def _as_the_pack_does(trial: Trial, kind: StakeKind) -> Cap | None:
    """None if the pack has an action for it that is not open."""
    ways = best(("", trial.cap(way, 1)) for way, _ in trial.by_stakes(kind))
    return ways.get("") or (None if trial.is_covered(kind) else Cap())


def _only(cap: Cap | None, *items: str) -> Scope:
    return dict.fromkeys(items or ("",), cap) if cap else {}


def _refuse(doing: Carrying, reason: Reason, stake: Stake) -> None:
    request = {"kind": stake.effect, "actor": doing.trial.who, "item": stake.item, "text": stake.text}
    doing.trial.world.ledger.refuse(reason, request, doing.context.scene)


def _keep(doing: Carrying, entry: Entry) -> None:
    if isinstance(entry, Transaction):
        doing.gained.extend(entry.received(character(doing.trial.who)))


def _to_make(trial: Trial) -> Scope:
    return _only(Cap()) if len(trial.view.things) < MOST_THINGS else {}


def _make(doing: Carrying, stake: Stake, cap: Cap) -> None:
    if not (stake.text and stake.text.strip()):
        return _refuse(doing, Reason.UNKNOWN_ASSET, stake)
    return _keep(doing, things.make(doing.trial.world.ledger, doing.trial.who, stake.text, doing.context))


def _to_forge(trial: Trial) -> Scope:
    return _only(_as_the_pack_does(trial, StakeKind.FORGE), *WRONGDOING) if _to_make(trial) else {}


def _forge(doing: Carrying, stake: Stake, cap: Cap) -> None:
    """Only against someone whom the forger named. With no victim given, it pins a deed that the forger knows of."""
    trial, setting = doing.trial, doing.trial.world.setting
    framed = stake.who or trial.intent.target
    named = (trial.intent.target, *setting.names.named_in(trial.intent.aim or ""))
    if framed is None or framed == trial.who or framed not in named or stake.about not in (None, *setting.cast):
        return _refuse(doing, Reason.NOT_ATTEMPTED, stake)
    claim = Claim(ClaimKind(stake.item or ""), framed, stake.about if stake.about != framed else None)
    if claim.target is None and not trial.is_free:
        claim = _deed_to_pin(trial, claim)
    name = (stake.text or "").strip() or setting.words.say("thing.proof", name=setting.name(framed))
    return _keep(doing, things.make(trial.world.ledger, trial.who, name, doing.context, shows=claim))


def _deed_to_pin(trial: Trial, claim: Claim) -> Claim:
    """Its own latest hidden wrong, or else one whose doer it does not know, or else a theft from itself."""
    deeds = [
        each for each in trial.view.mind.lore if each.claim.kind is claim.kind and each.claim.target != claim.actor
    ]
    own = [each for each in deeds if each.state is State.CONCEALED]
    known = own or [each for each in deeds if each.claim.actor is None]
    return Claim(claim.kind, claim.actor, known[-1].claim.target if known else trial.who)


def _lying_about(trial: Trial) -> list[Thing]:
    site, factions = trial.scene.place, trial.world.setting.pack.factions
    accounts = [place(site), *(faction(key) for key, group in factions.items() if group.seat == site)]
    accounts += [character(trial.target)] if trial.target else []
    return [thing for account in accounts for thing in trial.world.books.things_at(account)]


def _to_take(trial: Trial) -> Scope:
    """It may fetch what it hid, or what lies here and is its own by rights.

    Anything else is a theft, and no easier or larger than the pack's.
    """
    setting, scope = trial.world.setting, Scope()
    thefts = trial.by_acts(lambda rules: rules.is_theft)
    has_theft = any(way.rules.is_theft for way in setting.pack.actions.values())
    for thing in _lying_about(trial):
        declared = setting.declared_thing(thing.id)
        claimant = thing.hidden_by or (declared.owner if declared else None)
        if claimant == trial.who and thing.holder.startswith("place:"):
            scope[thing.id] = Cap()
        elif not thing.hidden_by and trial.may_take:
            caps = [trial.cap(way, 1) for way in thefts if setting.price(thing.id) <= way.amount]
            ways = trial.by_wrongs(StakeKind.TAKE)
            caps += [trial.cap(way, 1) for way, stake in ways if stake.item in (None, thing_key(thing.id))]
            caps += [] if has_theft or setting.price(thing.id) or trial.is_covered(StakeKind.TAKE) else [Cap()]
            scope |= best((thing.id, cap) for cap in caps)
    return scope


def _take(doing: Carrying, stake: Stake, cap: Cap) -> None:
    trial, thing = doing.trial, doing.trial.world.books.things[stake.item or ""]
    if thing.holder.startswith("character:"):
        take_from(doing, thing.holder, thing.id, 1)
    else:
        things.take(trial.world.ledger, trial.who, thing, doing.roll, doing.context)
    doing.gained.append(thing.id)


def _put_up(trial: Trial) -> list[str]:
    """Its own things that it named, since the arbiter consents for nobody."""
    if trial.intent.action not in FREE_ATTEMPTS:
        return [*trial.view.at_hand, NEW]  # the action names it
    aim, label = (trial.intent.aim or "").casefold(), trial.world.setting.label
    return [*(key for key in trial.view.at_hand if key == trial.intent.item or label(key).casefold() in aim), NEW]


def _in_hand(doing: Carrying, stake: Stake) -> Thing | None:
    key = next(reversed(doing.gained), None) if stake.item == NEW else stake.item
    searching.fetch(doing.trial.world, doing.trial.who, [key])
    thing = doing.trial.world.books.things.get(key or "")
    if thing and thing.holder == character(doing.trial.who):
        return thing
    _refuse(doing, Reason.INSUFFICIENT_HOLDINGS, stake)
    return None


def _to_handle(trial: Trial) -> Scope:
    return _only(Cap(), *_put_up(trial))


def _hide(doing: Carrying, stake: Stake, cap: Cap) -> None:
    if thing := _in_hand(doing, stake):
        things.hide(doing.trial.world.ledger, doing.trial.who, thing, doing.context)


def _destroy(doing: Carrying, stake: Stake, cap: Cap) -> None:
    if thing := _in_hand(doing, stake):
        things.destroy(doing.trial.world.ledger, doing.trial.who, thing, doing.context)


def _to_plant(trial: Trial) -> Scope:
    cap = _as_the_pack_does(trial, StakeKind.PLANT)
    return _only(cap, *_put_up(trial)) if trial.target and trial.action.hidden else {}


def _plant(doing: Carrying, stake: Stake, cap: Cap) -> None:
    """A stolen thing, found on someone, says that they stole it."""
    trial, target = doing.trial, doing.trial.target or ""
    if thing := _in_hand(doing, stake):
        thefts = (each.claim for each in reversed(trial.view.mind.lore) if each.claim.asset == thing.id)
        declared = trial.world.setting.declared_thing(thing.id)
        robbed = next((claim.target for claim in thefts), None) or (declared and (declared.owner or declared.holder))
        robbed = robbed if robbed in trial.world.setting.cast else None if declared else trial.who
        shows = Claim(ClaimKind.SEIZE, target, robbed or None, thing.id) if robbed != target else None
        things.plant(trial.world.ledger, trial.who, target, thing, shows, doing.roll, doing.context)


def _erase(doing: Carrying, stake: Stake, cap: Cap) -> None:
    """One trace of its own wrongs or secrets, on itself or at this place."""
    trial, world = doing.trial, doing.trial.world
    own = {each.matter.transaction for each in trial.view.mind.lore if each.origin is Origin.DONE}
    accounts = (character(trial.who), place(trial.scene.place))
    lying = [trace for account in accounts for trace in reversed(world.books.traces.get(account, ()))]
    lying += [trace for account in accounts for trace in searching.secret_traces_at(world, account)]
    if trace := next((each for each in lying if each.origin in own and each.kind is not TraceKind.WOUND), None):
        things.erase(world.ledger, trial.who, trace, doing.roll, searching.privately(doing.context))


def _to_learn(trial: Trial) -> Scope:
    caps = [trial.cap(way, 1) for way in trial.by_acts(lambda rules: rules.searches)]
    caps += [trial.cap(way, 1) for way, _ in trial.by_stakes(StakeKind.LEARN)]
    has_search = any(way.rules.searches for way in trial.world.setting.pack.actions.values())
    caps += [] if has_search or trial.is_covered(StakeKind.LEARN) else [Cap()]
    return best(("", cap) for cap in caps) if trial.target or not trial.intent.target else {}


def _learn(doing: Carrying, stake: Stake, cap: Cap) -> None:
    searching.search(doing.trial.world, doing.trial.who, doing.trial.target, doing.roll, doing.context)


def _to_find(trial: Trial) -> Scope:
    subjects = searching.subjects_of_findings(trial.world, trial.scene.place)
    ways = best(("", trial.cap(way, 1)) for way, _ in trial.by_stakes(StakeKind.FIND))
    return _only((ways or _to_learn(trial)).get(""), *subjects) if subjects else {}


def _find(doing: Carrying, stake: Stake, cap: Cap) -> None:
    searching.find(doing.trial.world, doing.trial.who, stake.item, stake.text, doing.roll, doing.context)


RULES = {
    StakeKind.MAKE: StakeRules(_to_make, _make),
    StakeKind.FORGE: StakeRules(_to_forge, _forge),
    StakeKind.TAKE: StakeRules(_to_take, _take, is_gain=True),
    StakeKind.HIDE: StakeRules(_to_handle, _hide),
    StakeKind.PLANT: StakeRules(_to_plant, _plant),
    StakeKind.DESTROY: StakeRules(_to_handle, _destroy, on_failure=True),
    StakeKind.ERASE: StakeRules(lambda trial: _only(_as_the_pack_does(trial, StakeKind.ERASE)), _erase),
    StakeKind.LEARN: StakeRules(_to_learn, _learn, is_gain=True),
    StakeKind.FIND: StakeRules(_to_find, _find),
}
