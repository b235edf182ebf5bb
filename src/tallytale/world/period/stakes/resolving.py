"""Holds stakes to their limits, rolls once, and carries out one branch."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace as changed

import msgspec
from msgspec.structs import replace

from tallytale.language import capitalised, fill
from tallytale.ledger import gated
from tallytale.ledger.dice import Outcome, Roll, pick
from tallytale.ledger.entries import Context, Kind, Reason, Refusal, Transaction, character
from tallytale.world.pack.acts import Act, StakeKind
from tallytale.world.pack.shape import Action, DeclaredStake
from tallytale.world.period import attacks
from tallytale.world.period.chances import chance_of
from tallytale.world.period.stakes import goods, objects, status
from tallytale.world.period.stakes.trial import NEW, Cap, Carrying, Trial, amounts_in
from tallytale.world.setting.records import Difficulty, Stake, Stakes, Venture
from tallytale.world.state.views import Prospect

RULES = goods.RULES | status.RULES | objects.RULES
CHANCES = {Difficulty.EASY: 75, Difficulty.FAIR: 55, Difficulty.HARD: 35, Difficulty.DESPERATE: 15}
MOST_EFFECTS = 4

_HANDLING = (StakeKind.HIDE, StakeKind.PLANT, StakeKind.DESTROY)
_FOR_ITS_ACTOR_ALONE = (StakeKind.LEARN, StakeKind.FIND, StakeKind.ERASE)
_HALVED: tuple[StakeKind, ...] = (StakeKind.GATHER, StakeKind.TRAIN)  # by the gate, on a failure
_AMOUNT = re.compile(r"\d")

Allowed = list[tuple[Stake, Cap]]


def prospect_of(trial: Trial) -> Prospect:
    """What the arbiter may ask for."""
    failing = changed(trial, is_failure=True)
    scopes = {kind: amounts_in(scope) for kind, rules in RULES.items() if (scope := rules.scope(trial))}
    setbacks = {
        kind: amounts_in(scope)
        for kind, rules in RULES.items()
        if rules.on_failure and kind not in _HALVED and (scope := rules.scope(failing))
    }
    return Prospect(trial.intent, trial.target is not None, scopes, setbacks)


def resolve(trial: Trial, stakes: Stakes | None, context: Context) -> Venture:
    """`stakes` are the arbiter's, for a free attempt. Without them it is not made."""
    world, action, start = trial.world, trial.action, len(trial.world.ledger.journal)
    if trial.is_free and (stakes is None or stakes.impossible):
        return _venture(trial, None, (stakes and stakes.impossible) or "", (trial.who,), start)
    asked = stakes.success.effects if stakes and trial.is_free else _declared(trial, action.success)
    gains, refused = _allowed(trial, asked)
    roll = world.roll(trial.who, Act.ATTEMPT.value, _chance(trial, stakes, gains))
    if action.hidden and not (stakes and trial.is_free and not stakes.hidden):
        context = replace(attacks.who_knows(world, trial.intent, roll, context, trial.present), noticed_by=())
    if not _post_the_attempt(trial, roll, context):
        return _venture(trial, None, "", (trial.who,), start)
    if roll.succeeded:
        done = _carry_out(Carrying(trial, roll, context), gains, refused)
    else:
        done = _fail(changed(trial, is_failure=True), stakes, gains, roll, context)
    if not (stakes and trial.is_free):
        return _venture(trial, roll.succeeded, _as_the_pack_tells_it(trial, roll), (), start)
    narration = (stakes.success if roll.succeeded else stakes.failure).narration
    # A telling of what the ledger refused, or of sums that it may not have moved, would only mislead.
    journal = world.ledger.journal[start:]
    misleads = any(isinstance(each, Refusal) and each.request.get("effect") != StakeKind.FEEL for each in journal)
    is_private = context.hidden or any(kind in _FOR_ITS_ACTOR_ALONE for kind in done)
    narration = "" if misleads or _AMOUNT.search(narration) else narration
    return _venture(trial, roll.succeeded, narration, (trial.who,) if is_private else trial.scene.members, start)


def _venture(trial: Trial, succeeded: bool | None, narration: str, told_to: Sequence[str], start: int) -> Venture:
    scene, intent = trial.scene, trial.intent
    entries = tuple(each.id for each in trial.world.ledger.journal[start:] if isinstance(each, Transaction))
    return Venture(
        scene.year,
        scene.period,
        scene.id,
        trial.who,
        intent.action,
        intent.aim,
        succeeded,
        narration,
        (*told_to,),
        entries,
    )


def _as_the_pack_tells_it(trial: Trial, roll: Roll) -> str:
    setting, wordings = trial.world.setting, trial.action.went_well if roll.succeeded else trial.action.went_badly
    values = {"target": setting.name(trial.intent.target), "place": setting.pack.places[trial.scene.place].name}
    plain = [wording for wording in wordings if "{things}" not in wording and "{item}" not in wording]
    return capitalised(fill(pick(plain, trial.view.seed, roll.id), values)) if plain else ""


def _declared(trial: Trial, declared: Sequence[DeclaredStake]) -> list[Stake]:
    roles, asset_of = {"actor": trial.who, "target": trial.intent.target, None: None}, trial.world.setting.asset_of
    stakes = []
    for each in declared:
        item = asset_of(each.item) if each.item and each.effect.section == "things" else each.item
        stakes.append(Stake(each.effect, roles[each.who], roles[each.about], item, each.amount, each.text))
    return stakes


def _completed(trial: Trial, kind: StakeKind, stake: Stake) -> Stake:
    """With what may be left unsaid."""
    if kind is StakeKind.FEEL:
        who = stake.who or trial.intent.target or trial.who
        return replace(stake, who=who, about=stake.about or (trial.intent.target if who == trial.who else trial.who))
    if "item" not in kind.fields:
        return replace(stake, item="")
    if stake.item:
        return stake
    if kind in _HANDLING:
        return replace(stake, item=trial.intent.item if trial.intent.item in trial.view.at_hand else NEW)
    scope = RULES[kind].scope(trial)
    return replace(stake, item=trial.intent.item if trial.intent.item in scope else next(iter(scope), ""))


def _allowed(trial: Trial, asked: Sequence[Stake]) -> tuple[Allowed, list[tuple[Reason, Stake]]]:
    allowed: Allowed = []
    refused = []
    for number, stake in enumerate(asked):
        if number >= MOST_EFFECTS or stake.effect not in RULES:
            refused.append((Reason.TOO_MANY if stake.effect in RULES else Reason.UNKNOWN_REQUEST, stake))
            continue
        kind = StakeKind(stake.effect)
        stake = _completed(trial, kind, stake)
        cap = RULES[kind].scope(trial).get(stake.item or "")
        if reason := _objection(trial, kind, stake, [each for each, _ in allowed]):
            refused.append((reason, stake))
        elif cap and trial.is_free and kind is StakeKind.GATHER and _adds_two_ways(cap, allowed):
            refused.append((Reason.ONE_GAIN, stake))
        elif cap:
            allowed.append((stake, cap))
        else:
            refused.append((Reason.OUT_OF_REACH, stake))
    return allowed, refused


def _adds_two_ways(cap: Cap, allowed: Allowed) -> bool:
    return any(stake.effect == StakeKind.GATHER and each.way is not cap.way for stake, each in allowed)


def _objection(trial: Trial, kind: StakeKind, stake: Stake, before: Sequence[Stake]) -> Reason | None:
    rules = RULES[kind]
    if trial.is_failure and not rules.on_failure:
        return Reason.NO_GAIN_BY_FAILURE
    if stake.amount < 0 and kind is not StakeKind.FEEL:
        return Reason.BAD_AMOUNT
    if kind is StakeKind.FEEL:
        feelers = trial.scene.members if trial.is_free else (*trial.scene.members, trial.target)
        if stake.who not in feelers or stake.about not in trial.world.books.people:
            return Reason.NOT_IN_SCENE
        # Failure makes nobody fonder of the one who failed.
        if trial.is_free and trial.is_failure and stake.about == trial.who and stake.amount > 0:
            return Reason.NO_GAIN_BY_FAILURE
    if kind is StakeKind.HARM and stake.who not in (None, trial.who if trial.is_failure else trial.target):
        return Reason.NOT_ATTEMPTED
    if not trial.is_free:
        return None
    same = [each for each in before if each.effect == kind]
    if kind is StakeKind.FEEL:
        same = [each for each in same if (each.who, each.about) == (stake.who, stake.about)]
    if any(each.item == stake.item for each in same) or (same and kind not in (StakeKind.GATHER, StakeKind.FEEL)):
        return Reason.TOO_MANY
    gains = (each for each in before if each.effect != kind and RULES[StakeKind(each.effect)].is_gain)
    return Reason.ONE_GAIN if rules.is_gain and not trial.is_failure and any(gains) else None


def _chance(trial: Trial, stakes: Stakes | None, gains: Allowed) -> int:
    world, action = trial.world, trial.action
    if not (stakes and trial.is_free):
        return chance_of(world, trial.who, action.chance, action.attribute, trial.target)
    attribute = stakes.attribute if stakes.attribute in world.setting.pack.attributes else None
    own = chance_of(world, trial.who, CHANCES[stakes.difficulty], attribute, trial.target)
    return min([own, *(cap.chance for _, cap in gains)])


def _post_the_attempt(trial: Trial, roll: Roll, context: Context) -> bool:
    """Its cost is spent whatever the dice say."""
    ledger, who = trial.world.ledger, trial.who
    postings = ledger.charter.retiring(trial.action.cost, character(who))
    kind = Kind.SUCCESS if roll.succeeded else Kind.ATTEMPT
    draft = Transaction(kind, who, trial.target, postings, context, (who,) if postings else (), roll=roll)
    return isinstance(gated.post_attempt(ledger, draft), Transaction)


def _fail(trial: Trial, stakes: Stakes | None, gains: Allowed, roll: Roll, context: Context) -> list[str]:
    """What success would have gathered or taught goes through the gate. A borrowed way brings its risks."""
    if not (stakes and trial.is_free):
        branches = [(trial, _declared(trial, trial.action.failure))]
        allowed = []
    else:
        # An action with stakes gives no half.
        halved = ((stake, cap) for stake, cap in gains if stake.effect in _HALVED)
        allowed = [(stake, cap) for stake, cap in halved if not (cap.way and cap.way.rules.has_stakes)]
        branches = [(trial, [each for each in stakes.failure.effects if each.effect not in _HALVED])]
        branches += _borrowed_risks(trial, gains)
    if roll.outcome is not Outcome.CRITICAL_FAILURE:
        _carry_out(Carrying(changed(trial, is_failure=False), roll, context), allowed, [])
    done = []
    for each, asked in branches:
        if roll.outcome is Outcome.CRITICAL_FAILURE:
            # It has cost the actor health already, and it gains nothing.
            asked = [stake for stake in asked if stake.effect not in (StakeKind.HARM, *_HALVED)]
        done += _carry_out(Carrying(each, roll, context), *_allowed(each, asked))
    return done


def _borrowed_risks(trial: Trial, gains: Allowed) -> Iterator[tuple[Trial, list[Stake]]]:
    ways: list[Action] = []
    for way in (cap.way for _, cap in gains if cap.way and cap.way.failure and cap.way not in ways):
        ways.append(way)
        setbacks = [each for each in way.failure if each.effect not in _HALVED]
        yield changed(trial, is_authored=True), _declared(trial, setbacks)


def _carry_out(doing: Carrying, allowed: Allowed, refused: Sequence[tuple[Reason, Stake]]) -> list[str]:
    ledger = doing.trial.world.ledger
    for reason, stake in refused:
        ledger.refuse(reason, msgspec.to_builtins(stake), doing.context.scene)
    for stake, cap in allowed:
        rules = RULES[StakeKind(stake.effect)]
        # An earlier effect may have changed what is in reach.
        if ledger.books.is_alive(doing.trial.who) and (stake.item or "") in rules.scope(doing.trial):
            rules.apply(doing, stake, cap)
    return [stake.effect for stake, _ in allowed]
