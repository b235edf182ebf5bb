"""A character as its prompts describe it: who it is, and what it knows or believes."""

from collections.abc import Sequence
from functools import lru_cache

from tallytale.ledger.entries import HEALTH, Standing, is_thing
from tallytale.world.modelled.prompting import (
    Passage,
    Section,
    bytes_of,
    clauses,
    handle,
    length_of,
    level,
    section,
    series,
    tagged,
    wording,
)
from tallytale.world.modelled.recall import Memories, recall
from tallytale.world.modelled.remembering import MOST_LISTED, as_proved, in_turn, memories
from tallytale.world.modelled.shapes import claim_kinds
from tallytale.world.modelled.sizes import sizes_for
from tallytale.world.pack.shape import Goal
from tallytale.world.setting.secrets import CastSecret
from tallytale.world.setting.setting import Setting
from tallytale.world.setting.wording import describe_standing
from tallytale.world.state.views import Belonging, View

LEAST_RECALLED = 220


@lru_cache(maxsize=4)
def goods(setting: Setting) -> Passage:
    words = wording(setting)
    priced = [
        words.say("goods.priced", item=tagged(setting, key, setting.label(key)), price=good.price)
        for key, good in setting.pack.goods.items()
    ]
    money = words.say("goods.money", item=tagged(setting, setting.money, setting.label(setting.money)))
    return section(setting, "goods" if priced else "goods.none", [series(setting, [money, *priced])])


def claims(setting: Setting) -> str:
    words = wording(setting)
    return words.say("claims", kinds=series(setting, (words.say(f"claim.{kind}") for kind in claim_kinds(setting))))


def things_known(view: View) -> list[str]:
    """Those that it has, wants or remembers."""
    wanted = (view.setting.asset_of(goal.about or "") for goal in view.me.goals)
    seen = (p.asset for notice in (*view.mind.lasting, *view.mind.notices) for p in notice.entry.postings)
    told = (each.claim.asset or "" for each in view.mind.lore)
    return list(dict.fromkeys(filter(is_thing, (*(each.id for each in view.things), *wanted, *seen, *told))))


def who_it_is(view: View, *, is_brief: bool = False) -> list[Passage]:
    setting, me, words, own = view.setting, view.me, wording(view.setting), view.setting.pack.traits
    lines = [me.persona]
    if me.traits:
        traits = (own[key].name if key in own else words.say(f"trait.{key}") for key in me.traits)
        lines.append(words.say("me.traits", traits=series(setting, traits)))
    if me.faction and not is_brief:
        lines.append(words.say("me.faction", faction=setting.pack.factions[me.faction].name))
    lines += [_goal(view, goal) for goal in me.goals]
    lines += [_own_secret(setting, each) for each in setting.secrets_of(view.who)]
    # The sample changes with the period, so that a model learns the voice and does not make a catchphrase of one.
    lines += [words.say("me.saying", saying=saying) for saying in in_turn(view, me.sayings)[:1] if not is_brief]
    lines += [words.say("me.plan", plan=view.mind.plan)] if view.mind.plan else []
    heading = words.say("me", name=me.name, id=view.who, role=me.role)
    return [Section(heading, section(setting, "me", lines, sizes_for(view.context)).lines)]


def _goal(view: View, goal: Goal) -> str:
    said = wording(view.setting).say("me.goal.met" if view.has_won(goal) else "me.goal", goal=goal.text)
    return f"{said} [{goal.about}]" if goal.about else said


def _own_secret(setting: Setting, secret: CastSecret) -> str:
    words, cover = wording(setting), secret.declared.cover
    told = words.say("me.secret", id=secret.id, secret=secret.declared.text)
    return setting.words.sentences([told, words.say("me.cover", cover=cover) if cover else ""])


def in_mind(
    view: View,
    system: Sequence[Passage],
    situation: Sequence[Passage],
    room: int,
    casting: Sequence[str] = (),
    also: Sequence[Memories] = (),
) -> list[Passage]:
    """Who it is, how it stands and its `situation`, with as many memories as bring the prompt to `room` characters.

    A larger context multiplies the room. In company it recalls first what concerns those present. Fact is kept
    apart from belief.
    """
    setting, sizes = view.setting, sizes_for(view.context)
    is_brief = bool(casting) and not sizes.is_roomy
    most, people = MOST_LISTED // 2 if is_brief else MOST_LISTED * sizes.scale, casting or view.circle
    others = [each for each in view.others_standings if not casting or {*each.parties} & {*casting}]
    others.sort(key=lambda each: each in view.offices)
    standing = [
        *who_it_is(view, is_brief=is_brief),
        section(setting, "knows.people", (_acquaintance(view, other) for other in people)),
        section(
            setting, "knows.standings", (standing_as_known(view, s) for s in (*others[-most:], *view.standings[-most:]))
        ),
        section(setting, "knows.state", condition(view)[is_brief:]),
        section(setting, "knows.things", (belonging(view, each) for each in in_turn(view, view.things)[-most:])),
    ]
    fixed = [*system, *standing, *situation]
    bytes_a_character = bytes_of([setting.pack.setting]) / length_of([setting.pack.setting])
    left = min(room * sizes.scale - length_of(fixed), int((sizes.most_bytes - bytes_of(fixed)) / bytes_a_character))
    recalled = recall([*memories(view), *also], max(LEAST_RECALLED, left), [setting.name(who) for who in casting])
    return [*standing, *recalled, *situation]


def _acquaintance(view: View, other: str) -> str:
    setting, member = view.setting, view.setting.cast[other]
    feelings = view.feelings.get(other, {}).items()
    felt = series(
        setting, (setting.words.say("shift", scale=setting.label(s), step=f"{n:+}") for s, n in feelings if n)
    )
    key = "person.felt" if felt else "person"
    return wording(setting).say(key, who=tagged(setting, other, member.name), role=member.role, feelings=felt)


def condition(view: View) -> list[str]:
    setting, words = view.setting, wording(view.setting)
    skills = series(setting, (level(setting, key, view.held.get(key, 0)) for key in setting.pack.attributes))
    health = words.say("state.health", health=level(setting, HEALTH, view.health)) if setting.pack.rules.injury else ""
    return [
        words.say("state.between").join(filter(None, [setting.rank_name(view.rank), health, skills])),
        words.say("state.holdings", things=setting.things({setting.money: view.purse, **view.goods})),
        *(words.say(f"injury.{injury.state}") for injury in view.injuries[-MOST_LISTED:]),
    ]


def belonging(view: View, thing: Belonging, name: str | None = None) -> str:
    setting, words, declared = view.setting, wording(view.setting), view.setting.declared_thing(thing.id)
    parts = [
        name or tagged(setting, handle(thing.id), setting.label(thing.id)),
        words.say("thing.shows", claim=as_proved(setting, thing.shows)) if thing.shows else "",
        words.say("thing.forged") if thing.is_own_forgery else "",
        words.say("thing.hidden", at=setting.at(thing.hidden_at)) if thing.hidden_at else "",
        declared.about if declared and sizes_for(view.context).is_roomy else "",
    ]
    return clauses(setting, parts)


def standing_as_known(view: View, standing: Standing) -> str:
    setting, words = view.setting, wording(view.setting)
    parts = [
        describe_standing(setting, standing),
        words.say("standing.secret") if standing.secret else "",
        words.say("standing.until", date=setting.date_of_tick(standing.until)) if standing.until else "",
        words.say("standing.office") if setting.standings[standing.kind].powers else "",
    ]
    return clauses(setting, parts)
