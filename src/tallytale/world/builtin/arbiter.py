"""A rule-driven arbiter: it tells a scene from the outcomes that it is given, and asks for what follows."""

from collections.abc import Iterator

from tallytale.language import capitalised, fill
from tallytale.ledger.dice import Outcome, draw, pick
from tallytale.ledger.entries import HEALTH
from tallytale.world.builtin.voice import cast_words
from tallytale.world.pack import Act
from tallytale.world.records import Request, Ruling, Tone
from tallytale.world.views import Attempt, Brief
from tallytale.world.wording import describe_trace

CHANCE_OF_STRIKING_BACK = 65
CHANCE_OF_ROBBERY = 25
CHANCE_OF_BEING_MOVED = 35


class BuiltInArbiter:
    async def rule(self, brief: Brief) -> Ruling:
        requests = [request for attempt in brief.attempts for request in _follows_from(brief, attempt)]
        sentences = [_setting(brief), *(_told(brief, attempt) for attempt in brief.attempts)]
        if brief.scene.hazard:
            sentence, request = _hazard(brief, brief.scene.hazard)
            sentences.append(sentence)
            requests.append(request)
        return Ruling(brief.scene.id, brief.stage.words.sentences(sentences), (*requests, *_feelings(brief)))


def _draw(brief: Brief, sides: int, *key: object) -> int:
    return draw(sides, brief.seed, brief.scene.id, *key)


def _share(brief: Brief, most: int, least_percent: int, *key: object) -> int:
    return max(1, most * (least_percent + _draw(brief, 101 - least_percent, *key)) // 100)


def _follows_from(brief: Brief, attempt: Attempt) -> Iterator[Request]:
    stage, actor, target = brief.stage, attempt.intent.character, attempt.intent.target
    action, telling = stage.pack.actions[attempt.intent.action], attempt.roll.outcome is Outcome.CRITICAL_SUCCESS
    if action.act is Act.GATHER:
        for item, most in stage.pack.places[brief.scene.place].yields.items():
            yield Request("gather_items", actor, None, item, most if telling else _share(brief, most, 70, actor, item))
    if action.act in (Act.ATTACK, Act.AMBUSH) and attempt.roll.succeeded:
        yield Request("harm", actor, target, HEALTH, _share(brief, action.amount, 100 if telling else 55, actor))
    if action.act is Act.ATTACK and not telling and _draw(brief, 100, "back", actor) < CHANCE_OF_STRIKING_BACK:
        yield Request("harm", target, actor, HEALTH, _share(brief, action.amount, 35, target))
    robs = action.act is Act.ATTACK and stage.actions[Act.STEAL] and _draw(brief, 100, "rob", actor) < CHANCE_OF_ROBBERY
    if attempt.within_reach and (robs or action.act in (Act.STEAL, Act.EMBEZZLE)):
        reach = attempt.within_reach
        item = max(reach, key=lambda asset: reach[asset] * stage.price(asset))
        most = reach[item] if robs else min(reach[item], action.amount // max(1, stage.price(item)))
        yield Request("seize", actor, target, item, _share(brief, most, 35, "haul", actor))


def _hazard(brief: Brief, key: str) -> tuple[str, Request]:
    stage, scene, hazard = brief.stage, brief.scene, brief.stage.pack.hazards[key]
    struck = pick(scene.members, brief.seed, scene.id, "struck")
    wording = pick(hazard.scenes or cast_words(stage).variants("scene.hazard"), brief.seed, scene.id, key)
    values = {"target": stage.name(struck), "place": stage.pack.places[scene.place].name, "hazard": hazard.name}
    sentence = capitalised(fill(wording, values | {"at": stage.at(scene.place)}))
    return sentence, Request("hazard", None, struck, HEALTH, _share(brief, hazard.harm, 70, "hazard"))


def _feelings(brief: Brief) -> Iterator[Request]:
    """Between two people, a sharp or a warm word may move the one who hears it."""
    if len(brief.scene.members) != 2:
        return
    for speaker, hearer in (brief.scene.members, brief.scene.members[::-1]):
        tones = {line.tone for line in brief.lines if line.speaker == speaker}
        step = -1 if Tone.SHARP in tones else 1 if Tone.WARM in tones else 0
        for scale in brief.stage.pack.scales:
            if step and _draw(brief, 100, "moved", hearer, scale) < CHANCE_OF_BEING_MOVED:
                yield Request("relationship", hearer, speaker, scale, step)


def _setting(brief: Brief) -> str:
    stage, scene = brief.stage, brief.scene
    if len(scene.members) == 1:
        return ""
    tones = {line.tone for line in brief.lines}
    mood = "sharp" if Tone.SHARP in tones else "deal" if brief.agreed else "warm" if Tone.WARM in tones else "plain"
    people = stage.words.listed(map(stage.name, scene.members))
    return cast_words(stage).vary(f"scene.{mood}", (brief.seed, scene.id), people=people, at=stage.at(scene.place))


def _told(brief: Brief, attempt: Attempt) -> str:
    stage, intent = brief.stage, attempt.intent
    act = stage.pack.actions[intent.action].act
    went_well = attempt.finds is not None if act is Act.INVESTIGATE else attempt.roll.succeeded
    return cast_words(stage).vary(
        f"scene.{act}.{'well' if went_well else 'badly'}",
        (brief.seed, brief.scene.id, intent.character),
        actor=stage.name(intent.character),
        target=stage.name(intent.target),
        at=stage.at(brief.scene.place),
        trace=describe_trace(stage, attempt.finds) if attempt.finds else "",
    )
