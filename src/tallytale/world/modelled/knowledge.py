"""A character as its prompts describe it: who it is, and what it knows or believes."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

from tallytale.knowledge.beliefs import Origin, State
from tallytale.knowledge.lore import Lore
from tallytale.ledger.entries import HEALTH, Contract
from tallytale.world.minds import Notice
from tallytale.world.modelled.prompting import Passage, Section, length_of, level, section, series, tagged, wording
from tallytale.world.modelled.recall import Memories, recall
from tallytale.world.records import Line
from tallytale.world.salience import weight
from tallytale.world.stage import Stage
from tallytale.world.views import View
from tallytale.world.wording import describe, describe_claim, describe_terms, describe_trace

T = TypeVar("T")

LEAST_RECALLED = 300
SECRETS_SHOWN = 2
MOST_LISTED = 4
EARLIER_NOTICES = 3
WORTH_RECALLING = 20


@lru_cache(maxsize=4)
def goods(stage: Stage) -> Section:
    words = wording(stage)
    priced = (
        words.say("goods.priced", item=tagged(stage, key, stage.label(key)), price=good.price)
        for key, good in stage.pack.goods.items()
    )
    money = words.say("goods.money", item=tagged(stage, stage.money, stage.label(stage.money)))
    return section(stage, "goods", [series(stage, [money, *priced])])


def who_it_is(view: View) -> list[Passage]:
    stage, me, words = view.stage, view.me, wording(view.stage)
    lines = [me.persona]
    if me.traits:
        lines.append(words.say("me.traits", traits=series(stage, (words.say(f"trait.{t}") for t in me.traits))))
    if me.faction:
        lines.append(words.say("me.faction", faction=stage.pack.factions[me.faction].name))
    lines += [words.say("me.goal", goal=goal.text) for goal in me.goals]
    lines += [words.say("me.secret", secret=secret) for secret in me.secrets]
    # The sample changes with the period, so that a model learns the voice and does not make a catchphrase of one.
    lines += [words.say("me.saying", saying=saying) for saying in _in_turn(view, me.sayings)[:1]]
    heading = words.say("me", name=me.name, id=view.who, role=me.role)
    return [Section(heading, section(stage, "me", lines).lines)]


def in_mind(
    view: View, situation: Sequence[Passage], room: int, company: Sequence[str] = (), also: Sequence[Memories] = ()
) -> list[Passage]:
    """Who it is, how it stands and its `situation`, with as much that it remembers as brings them to `room` characters.

    In company it recalls first what concerns those present. Fact is kept apart from belief.
    """
    stage = view.stage
    standing = [
        *who_it_is(view),
        section(stage, "knows.people", (_acquaintance(view, other) for other in company or view.circle)),
        section(stage, "knows.state", _state(view)),
    ]
    left = max(LEAST_RECALLED, room - length_of([*standing, *situation]))
    return [*standing, *recall([*_memories(view), *also], left, [stage.name(who) for who in company]), *situation]


def _memories(view: View) -> list[Memories]:
    stage, mind = view.stage, view.mind
    # The rest of its lore is among its notices and convictions.
    secrets = [each for each in mind.lore if each.state is State.CONCEALED]
    learned = [each for each in mind.lore if each.origin in (Origin.HEARD, Origin.SHOWN)]
    kinds: list[tuple[str, float, Iterable[str]]] = [
        ("facts", 4, (fact.text for fact in _in_turn(view, mind.facts))),
        ("beliefs", 4, _in_turn(view, beliefs(view).lines)),
        ("secrets", 9, (_lore(stage, each) for each in secrets[-SECRETS_SHOWN:])),
        ("lore", 3, (_lore(stage, each) for each in _in_turn(view, learned[-MOST_LISTED:]))),
        ("contracts", 5, (_contract(stage, each) for each in _soonest_last(view.contracts))),
        ("evidence", 5, (describe_trace(stage, trace) for trace in view.evidence[-MOST_LISTED:])),
        ("earlier", 2, (dated(stage, notice) for notice in _earlier(view))),
        ("news", 6, (_news(stage, notice) for notice in view.news)),
        ("heard", 2, (spoken(stage, line) for line in mind.heard if line.speaker != view.who)),
        ("impression", 1, filter(None, [mind.impression])),
    ]
    return [Memories(section(stage, f"knows.{kind}", lines), worth) for kind, worth, lines in kinds]


def _in_turn(view: View, items: Sequence[T]) -> list[T]:
    """Another comes last in each period, so that each has its turn when there is room for few."""
    first = view.tick % len(items) if items else 0
    return [*items[first:], *items[:first]]


def _soonest_last(contracts: Iterable[Contract]) -> list[Contract]:
    return sorted(contracts, key=lambda contract: -contract.due)[-MOST_LISTED:]


def beliefs(view: View) -> Section:
    words = wording(view.stage)
    held = (words.say("belief.held" if c.clung_to else "belief.doubted", text=c.text) for c in view.mind.convictions)
    return section(view.stage, "knows.beliefs", held)


def spoken(stage: Stage, line: Line) -> str:
    words = wording(stage)
    said = words.say("spoken", name=stage.name(line.speaker), text=line.text)
    if line.claim:
        said += words.say("spoken.denial" if line.denies else "spoken.claim", claim=describe_claim(stage, line.claim))
    if line.shows:
        said += words.say("spoken.shows", traces=series(stage, (describe_trace(stage, trace) for trace in line.shows)))
    return said + words.say("spoken.exposes") if line.exposes else said


def _lore(stage: Stage, lore: Lore) -> str:
    source = stage.name(lore.telling.speaker) if lore.telling else ""
    date, claim = stage.date(lore.matter.year, lore.matter.period), describe_claim(stage, lore.claim)
    return wording(stage).say(f"lore.{lore.state}", date=date, claim=claim, source=source)


def dated(stage: Stage, notice: Notice) -> str:
    entry = notice.entry
    return stage.words.say("dated", date=stage.date(entry.year, entry.period), text=describe(stage, entry))


def _news(stage: Stage, notice: Notice) -> str:
    luck = stage.words.say(f"luck.{notice.luck}") if notice.luck else ""
    return stage.words.sentences([describe(stage, notice.entry), luck])


def _earlier(view: View) -> list[Notice]:
    news = view.news
    earlier = (notice for notice in view.mind.notices if notice not in news)
    return [notice for notice in earlier if weight(view.stage, notice.entry) >= WORTH_RECALLING][-EARLIER_NOTICES:]


def _acquaintance(view: View, other: str) -> str:
    stage, member = view.stage, view.stage.cast[other]
    feelings = view.feelings.get(other, {}).items()
    felt = series(stage, (stage.words.say("shift", scale=stage.label(s), step=f"{n:+}") for s, n in feelings if n))
    key = "person.felt" if felt else "person"
    return wording(stage).say(key, who=tagged(stage, other, member.name), role=member.role, feelings=felt)


def _state(view: View) -> list[str]:
    stage, words = view.stage, wording(view.stage)
    skills = series(stage, (level(stage, key, view.held.get(key, 0)) for key in stage.pack.attributes))
    health = level(stage, HEALTH, view.health)
    return [
        words.say("state.body", rank=stage.rank_name(view.rank), health=health, skills=skills),
        words.say("state.holdings", things=stage.things({stage.money: view.purse, **view.goods})),
        *(words.say(f"injury.{injury.state}") for injury in view.injuries[-MOST_LISTED:]),
    ]


def _contract(stage: Stage, contract: Contract) -> str:
    terms, due = describe_terms(stage, contract.terms), stage.date_of_tick(contract.due)
    return wording(stage).say("contract", terms=terms, due=due)
