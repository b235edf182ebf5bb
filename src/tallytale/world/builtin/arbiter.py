"""A rule-driven arbiter: it tells a scene from the outcomes that it is given, and asks for what follows."""

from collections.abc import Iterator, Sequence

from tallytale.language import capitalised, fill
from tallytale.ledger.dice import Outcome, draw, pick
from tallytale.ledger.entries import HEALTH
from tallytale.world.builtin.phrasing import cast_words
from tallytale.world.period.attacks import most_taken
from tallytale.world.setting.records import Request, Ruling, Tone
from tallytale.world.setting.wording import describe_trace
from tallytale.world.state.views import Attempt, Brief, View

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
        return Ruling(brief.scene.id, brief.setting.words.sentences(sentences), (*requests, *_feelings(brief)))

    async def read(self, view: View, texts: Sequence[str]) -> None:
        """Rules cannot read prose."""


def _draw(brief: Brief, sides: int, *key: object) -> int:
    return draw(sides, brief.seed, brief.scene.id, *key)


def _share(brief: Brief, most: int, least_percent: int, *key: object) -> int:
    return max(1, most * (least_percent + _draw(brief, 101 - least_percent, *key)) // 100)


def _follows_from(brief: Brief, attempt: Attempt) -> Iterator[Request]:
    setting, actor, target = brief.setting, attempt.intent.character, attempt.intent.target
    action, telling = setting.action(attempt.intent.action), attempt.roll.outcome is Outcome.CRITICAL_SUCCESS
    rules = action.rules
    if rules.gathers:
        for item, most in setting.pack.places[brief.scene.place].yields.items():
            yield Request("gather_items", actor, None, item, most if telling else _share(brief, most, 70, actor, item))
    if rules.harms and attempt.roll.succeeded:
        yield Request("harm", actor, target, HEALTH, _share(brief, action.amount, 100 if telling else 55, actor))
    if rules.is_fight and not telling and _draw(brief, 100, "back", actor) < CHANCE_OF_STRIKING_BACK:
        yield Request("harm", target, actor, HEALTH, _share(brief, action.amount, 35, target))
    robs = rules.is_fight and most_taken(setting) and _draw(brief, 100, "rob", actor) < CHANCE_OF_ROBBERY
    if attempt.within_reach and (robs or rules.seizes):
        reach = attempt.within_reach
        item = max(reach, key=lambda asset: (asset == attempt.intent.item, reach[asset] * setting.price(asset)))
        most = reach[item] if robs else min(reach[item], action.amount // max(1, setting.price(item)))
        yield Request("seize", actor, target, item, _share(brief, most, 35, "haul", actor))


def _hazard(brief: Brief, key: str) -> tuple[str, Request]:
    setting, scene, hazard = brief.setting, brief.scene, brief.setting.pack.hazards[key]
    struck = pick(scene.members, brief.seed, scene.id, "struck")
    wording = pick(hazard.scenes or cast_words(setting).variants("scene.hazard"), brief.seed, scene.id, key)
    values = {"target": setting.name(struck), "place": setting.pack.places[scene.place].name, "hazard": hazard.name}
    sentence = capitalised(fill(wording, values | {"at": setting.at(scene.place)}))
    return sentence, Request("hazard", None, struck, HEALTH, _share(brief, hazard.harm, 70, "hazard"))


def _feelings(brief: Brief) -> Iterator[Request]:
    """Between two people, a sharp or a warm word may move the one who hears it."""
    if len(brief.scene.members) != 2:
        return
    for speaker, hearer in (brief.scene.members, brief.scene.members[::-1]):
        tones = {line.tone for line in brief.lines if line.speaker == speaker}
        step = -1 if Tone.SHARP in tones else 1 if Tone.WARM in tones else 0
        for scale in brief.setting.pack.scales:
            if step and _draw(brief, 100, "moved", hearer, scale) < CHANCE_OF_BEING_MOVED:
                yield Request("relationship", hearer, speaker, scale, step)


def _setting(brief: Brief) -> str:
    setting, scene = brief.setting, brief.scene
    if len(scene.members) == 1:
        return ""
    tones = {line.tone for line in brief.lines}
    mood = "sharp" if Tone.SHARP in tones else "deal" if brief.agreed else "warm" if Tone.WARM in tones else "plain"
    people = setting.words.listed(map(setting.name, scene.members))
    return cast_words(setting).vary(f"scene.{mood}", (brief.seed, scene.id), people=people, at=setting.at(scene.place))


def _told(brief: Brief, attempt: Attempt) -> str:
    setting, intent = brief.setting, attempt.intent
    act = setting.action(intent.action).act
    went_well = attempt.finds is not None if act.rules.searches else attempt.roll.succeeded
    return cast_words(setting).vary(
        f"scene.{act}.{'well' if went_well else 'badly'}",
        (brief.seed, brief.scene.id, intent.character),
        actor=setting.name(intent.character),
        target=setting.name(intent.target),
        at=setting.at(brief.scene.place),
        trace=describe_trace(setting, attempt.finds) if attempt.finds else "",
    )
