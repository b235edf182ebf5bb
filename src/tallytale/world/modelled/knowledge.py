"""A character as its prompts describe it: who it is, and what it knows or believes."""

from collections.abc import Iterable

from tallytale.knowledge.beliefs import Origin, State
from tallytale.knowledge.lore import Lore
from tallytale.ledger.entries import HEALTH, Contract
from tallytale.world.minds import Notice
from tallytale.world.modelled.prompting import Passage, Section, level, section, series, tagged, wording
from tallytale.world.records import Line
from tallytale.world.salience import weight
from tallytale.world.stage import Stage
from tallytale.world.views import View
from tallytale.world.wording import describe, describe_claim, describe_terms, describe_trace

SAYINGS_SHOWN = 2
SECRETS_SHOWN = 2
MOST_LISTED = 4
EARLIER_NOTICES = 3
WORTH_RECALLING = 20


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
    # The samples change with the period, so that a model learns the voice and does not make a catchphrase of one.
    sayings = [me.sayings[(view.tick + n) % len(me.sayings)] for n in range(min(SAYINGS_SHOWN, len(me.sayings)))]
    lines = [me.persona]
    if me.traits:
        lines.append(words.say("me.traits", traits=series(stage, (words.say(f"trait.{t}") for t in me.traits))))
    if me.faction:
        lines.append(words.say("me.faction", faction=stage.pack.factions[me.faction].name))
    lines += [words.say("me.goal", goal=goal.text) for goal in me.goals]
    lines += [words.say("me.secret", secret=secret) for secret in me.secrets]
    lines += [words.say("me.saying", saying=saying) for saying in sayings]
    heading = words.say("me", name=me.name, id=view.who, role=me.role)
    return [Section(heading, section(stage, "me", lines).lines)]


def what_it_knows(view: View, people: Iterable[str]) -> list[Passage]:
    """All that a character has to go on, with fact kept apart from belief. `people` are those who matter now."""
    stage, mind = view.stage, view.mind
    return [
        section(stage, "knows.facts", (fact.text for fact in mind.facts)),
        beliefs(view),
        section(stage, "knows.lore", (_lore(stage, each) for each in _worth_holding_in_mind(view))),
        section(stage, "knows.people", (_acquaintance(view, other) for other in people)),
        section(stage, "knows.state", _state(view)),
        section(stage, "knows.contracts", (_contract(stage, each) for each in view.contracts[-MOST_LISTED:])),
        section(stage, "knows.evidence", (describe_trace(stage, trace) for trace in view.evidence[-MOST_LISTED:])),
        section(stage, "knows.earlier", (dated(stage, notice) for notice in _earlier(view))),
        section(stage, "knows.news", (_news(stage, notice) for notice in view.news)),
        section(stage, "knows.heard", (spoken(stage, line) for line in mind.heard if line.speaker != view.who)),
        section(stage, "knows.impression", filter(None, [mind.impression])),
    ]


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


def _worth_holding_in_mind(view: View) -> list[Lore]:
    """Its secrets, and what it has at second hand. The rest is among its notices and convictions."""
    secrets = [each for each in view.mind.lore if each.state is State.CONCEALED]
    learned = [each for each in view.mind.lore if each.origin in (Origin.HEARD, Origin.SHOWN)]
    return [*secrets[-SECRETS_SHOWN:], *learned[-MOST_LISTED:]]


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
