"""A character as its prompts describe it: who it is, and what it knows or believes."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

from tallytale.knowledge.beliefs import Origin, State
from tallytale.knowledge.lore import Lore
from tallytale.ledger.entries import HEALTH, Contract
from tallytale.world.minds.mind import Notice
from tallytale.world.modelled.prompting import Passage, Section, length_of, level, section, series, tagged, wording
from tallytale.world.modelled.recall import Memories, recall
from tallytale.world.setting.records import Line
from tallytale.world.setting.salience import weight
from tallytale.world.setting.setting import Setting
from tallytale.world.setting.wording import describe, describe_claim, describe_terms, describe_trace
from tallytale.world.state.views import View

T = TypeVar("T")

LEAST_RECALLED = 300
SECRETS_SHOWN = 2
MOST_LISTED = 4
EARLIER_NOTICES = 3
WORTH_RECALLING = 20


@lru_cache(maxsize=4)
def goods(setting: Setting) -> Section:
    words = wording(setting)
    priced = (
        words.say("goods.priced", item=tagged(setting, key, setting.label(key)), price=good.price)
        for key, good in setting.pack.goods.items()
    )
    money = words.say("goods.money", item=tagged(setting, setting.money, setting.label(setting.money)))
    return section(setting, "goods", [series(setting, [money, *priced])])


def who_it_is(view: View) -> list[Passage]:
    setting, me, words = view.setting, view.me, wording(view.setting)
    lines = [me.persona]
    if me.traits:
        lines.append(words.say("me.traits", traits=series(setting, (words.say(f"trait.{t}") for t in me.traits))))
    if me.faction:
        lines.append(words.say("me.faction", faction=setting.pack.factions[me.faction].name))
    lines += [words.say("me.goal", goal=goal.text) for goal in me.goals]
    lines += [words.say("me.secret", secret=each.declared.text) for each in setting.secrets_of(view.who)]
    # The sample changes with the period, so that a model learns the voice and does not make a catchphrase of one.
    lines += [words.say("me.saying", saying=saying) for saying in _in_turn(view, me.sayings)[:1]]
    heading = words.say("me", name=me.name, id=view.who, role=me.role)
    return [Section(heading, section(setting, "me", lines).lines)]


def in_mind(
    view: View, situation: Sequence[Passage], room: int, casting: Sequence[str] = (), also: Sequence[Memories] = ()
) -> list[Passage]:
    """Who it is, how it stands and its `situation`, with as much that it remembers as brings them to `room` characters.

    In company it recalls first what concerns those present. Fact is kept apart from belief.
    """
    setting = view.setting
    standing = [
        *who_it_is(view),
        section(setting, "knows.people", (_acquaintance(view, other) for other in casting or view.circle)),
        section(setting, "knows.state", _state(view)),
    ]
    left = max(LEAST_RECALLED, room - length_of([*standing, *situation]))
    return [*standing, *recall([*_memories(view), *also], left, [setting.name(who) for who in casting]), *situation]


def _memories(view: View) -> list[Memories]:
    setting, mind = view.setting, view.mind
    # The rest of its lore is among its notices and convictions.
    secrets = [each for each in mind.lore if each.state is State.CONCEALED and each.matter.year]
    learned = [each for each in mind.lore if each.origin in (Origin.HEARD, Origin.SHOWN)]
    kinds: list[tuple[str, float, Iterable[str]]] = [
        ("facts", 4, (fact.text for fact in _in_turn(view, mind.facts))),
        ("beliefs", 4, _in_turn(view, beliefs(view).lines)),
        ("secrets", 9, (_lore(setting, each) for each in secrets[-SECRETS_SHOWN:])),
        ("lore", 3, (_lore(setting, each) for each in _in_turn(view, learned[-MOST_LISTED:]))),
        ("contracts", 5, (_contract(setting, each) for each in _soonest_last(view.contracts))),
        ("evidence", 5, (describe_trace(setting, trace) for trace in view.evidence[-MOST_LISTED:])),
        ("earlier", 2, (dated(setting, notice) for notice in _earlier(view))),
        ("news", 6, (_news(setting, notice) for notice in view.news)),
        ("heard", 2, (spoken(setting, line) for line in mind.heard if line.speaker != view.who)),
        ("impression", 1, filter(None, [mind.impression])),
    ]
    return [Memories(section(setting, f"knows.{kind}", lines), worth) for kind, worth, lines in kinds]


def _in_turn(view: View, items: Sequence[T]) -> list[T]:
    """Another comes last in each period, so that each has its turn when there is room for few."""
    first = view.tick % len(items) if items else 0
    return [*items[first:], *items[:first]]


def _soonest_last(contracts: Iterable[Contract]) -> list[Contract]:
    return sorted(contracts, key=lambda contract: -contract.due)[-MOST_LISTED:]


def beliefs(view: View) -> Section:
    words = wording(view.setting)
    held = (words.say("belief.held" if c.clung_to else "belief.doubted", text=c.text) for c in view.mind.convictions)
    return section(view.setting, "knows.beliefs", held)


def spoken(setting: Setting, line: Line) -> str:
    words = wording(setting)
    said = words.say("spoken", name=setting.name(line.speaker), text=line.text)
    if line.claim:
        said += words.say("spoken.denial" if line.denies else "spoken.claim", claim=describe_claim(setting, line.claim))
    if line.shows:
        said += words.say(
            "spoken.shows", traces=series(setting, (describe_trace(setting, trace) for trace in line.shows))
        )
    return said + words.say("spoken.exposes") if line.exposes else said


def _lore(setting: Setting, lore: Lore) -> str:
    source = setting.name(lore.telling.speaker) if lore.telling else ""
    date, claim = setting.date(lore.matter.year, lore.matter.period), describe_claim(setting, lore.claim)
    return wording(setting).say(f"lore.{lore.state}", date=date, claim=claim, source=source)


def dated(setting: Setting, notice: Notice) -> str:
    entry = notice.entry
    return setting.words.say("dated", date=setting.date(entry.year, entry.period), text=describe(setting, entry))


def _news(setting: Setting, notice: Notice) -> str:
    luck = setting.words.say(f"luck.{notice.luck}") if notice.luck else ""
    return setting.words.sentences([describe(setting, notice.entry), luck])


def _earlier(view: View) -> list[Notice]:
    news = view.news
    earlier = (notice for notice in view.mind.notices if notice not in news)
    return [notice for notice in earlier if weight(view.setting, notice.entry) >= WORTH_RECALLING][-EARLIER_NOTICES:]


def _acquaintance(view: View, other: str) -> str:
    setting, member = view.setting, view.setting.cast[other]
    feelings = view.feelings.get(other, {}).items()
    felt = series(
        setting, (setting.words.say("shift", scale=setting.label(s), step=f"{n:+}") for s, n in feelings if n)
    )
    key = "person.felt" if felt else "person"
    return wording(setting).say(key, who=tagged(setting, other, member.name), role=member.role, feelings=felt)


def _state(view: View) -> list[str]:
    setting, words = view.setting, wording(view.setting)
    skills = series(setting, (level(setting, key, view.held.get(key, 0)) for key in setting.pack.attributes))
    health = level(setting, HEALTH, view.health)
    return [
        words.say("state.body", rank=setting.rank_name(view.rank), health=health, skills=skills),
        words.say("state.holdings", things=setting.things({setting.money: view.purse, **view.goods})),
        *(words.say(f"injury.{injury.state}") for injury in view.injuries[-MOST_LISTED:]),
    ]


def _contract(setting: Setting, contract: Contract) -> str:
    terms, due = describe_terms(setting, contract.terms), setting.date_of_tick(contract.due)
    return wording(setting).say("contract", terms=terms, due=due)
