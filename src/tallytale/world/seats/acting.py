"""The start of a period: the actions that are open to a seat, and the one that it chooses."""

from collections.abc import Callable, Iterator

from tallytale.ledger.entries import is_thing
from tallytale.models.replies import one_line, safe_text
from tallytale.world.builtin.ties import Attachments
from tallytale.world.modelled.intending import goes_anywhere, handles_a_thing
from tallytale.world.pack.acts import ActRules, Aim
from tallytale.world.pack.shape import Action
from tallytale.world.period.effects import cost_of, debts_to_honour, effect_of
from tallytale.world.period.intents import LONGEST_AIM, has_leverage, open_actions
from tallytale.world.runs.seating import Decided
from tallytale.world.seats import wishes
from tallytale.world.seats.claiming import claim_from
from tallytale.world.seats.forms import ActForm
from tallytale.world.seats.naming import Naming
from tallytale.world.seats.prospects import note_on
from tallytale.world.seats.shape import OpenAction, ReadyMove
from tallytale.world.setting.records import FREE_ATTEMPT, HIDDEN_ATTEMPT, Diary, Intent

MOST_SUGGESTED = 5
CLUES_AT_A_PLACE = 2  # a log and a mark


def actions_open(naming: Naming, *, has_model: bool) -> list[OpenAction]:
    view = naming.view
    actions = [_open(naming, key, action) for key, action in open_actions(view).items()]
    if has_model:
        held = {asset: view.held[asset] for asset in view.setting.assets if asset in view.held} | view.at_hand
        name, note = (naming.words.say(key) for key in ("free", "free.note"))
        free = OpenAction(FREE_ATTEMPT, name, note, ("aim",), (*naming.people,), _places(naming), naming.aliased(held))
        actions.append(free)
    return [each for each in actions if each.targets or "target" not in each.needs]


def _places(naming: Naming) -> tuple[str, ...]:
    return tuple(filter(naming.view.may_enter, naming.setting.pack.places))


def _targets(naming: Naming, action: Action, among: list[str]) -> tuple[str, ...]:
    view, rules = naming.view, action.rules
    if rules.aim is Aim.CREDITOR:
        return tuple(who for who in among if any(debt.terms.giver == who for debt in debts_to_honour(view)))
    if action.needs and view.setting.standings[action.needs].joins == 2 and rules.needs_target:
        among = [who for who in among if any(s.kind == action.needs and who in s.parties for s in view.standings)]
    is_aimed = rules.needs_target or rules.searches
    return tuple(who for who in among if is_aimed and (not action.leverage or has_leverage(view, who)))


def _open(naming: Naming, key: str, action: Action) -> OpenAction:
    view, rules = naming.view, action.rules
    things = dict.fromkeys(naming.things, 1) if handles_a_thing(action) else {}
    return OpenAction(
        key,
        action.name,
        note_on(naming, action),
        ("target",) * rules.needs_target + ("item", "amount") * rules.takes_item,
        _targets(naming, action, naming.people),
        _places(naming) if rules.searches or goes_anywhere(action) else (),
        naming.aliased(effect_of(action).lots(view)) if rules.takes_item else things,
        action.act.value,
    )


def ready_acts(naming: Naming, actions: list[OpenAction]) -> Iterator[ReadyMove]:
    """What its goals and troubles suggest, and then each action that needs nothing more said."""
    words, suggested = naming.words, dict(_suggestions(naming, actions))
    for label, move in list(suggested.items())[:MOST_SUGGESTED]:
        yield ReadyMove(label, move, words.say("group.suggested"))
    for action in (each for each in actions if not (each.needs or each.targets)):
        yield ReadyMove(action.name, {"action": action.id}, words.say("group.chores"))
    yield ReadyMove(words.say("ready.carry_on"), {"auto": True, "carry_on": True}, words.say("group.chores"))


def _suggestions(naming: Naming, actions: list[OpenAction]) -> Iterator[tuple[str, dict[str, object]]]:
    view, setting, words = naming.view, naming.setting, naming.words

    def first(fits: Callable[[ActRules], bool]) -> OpenAction | None:
        return next((each for each in actions if fits(setting.rules_of(each.id))), None)

    def aimed(
        action: OpenAction | None, who: str | None, key: str, **values: object
    ) -> Iterator[tuple[str, dict[str, object]]]:
        if action and who in action.targets:
            label = words.say(f"ready.{key}", action=action.name, name=setting.name(who), **values)
            yield label, {"action": action.id, "target": who}

    for action in (each for each in actions if each.needs == ("target",) and len(each.targets) == 1):
        yield from aimed(action, action.targets[0], "aimed")
    search, visit = first(lambda rules: rules.searches), first(lambda rules: rules.only_talks)
    for wrong in wishes.unsolved(view)[-1:]:
        found = [each for each in view.evidence if each.origin == wrong.matter.transaction]
        is_fresh = view.tick - setting.tick(wrong.matter.year, wrong.matter.period) <= max(2, setting.periods // 6)
        if search and wrong.matter.place in search.places and is_fresh and len(found) < CLUES_AT_A_PLACE:
            label = words.say("ready.scene", at=setting.at(wrong.matter.place))
            yield label, {"action": search.id, "place": wrong.matter.place}
    for suspect in [who for who in wishes.suspects(view) if who in naming.people][:1]:
        yield from aimed(search, suspect, "suspect")
    proved = (each for each in reversed(view.mind.lore) if each.is_certain and each.matter.year == view.year)
    grievances = (each.claim for each in proved if each.claim.target == view.who and each.claim.actor)
    for claim in [each for each in grievances if not Attachments(view).is_settled(each)][:1]:
        for judge in [each.holder for each in view.offices if each.holder != claim.actor][:1]:
            yield from aimed(visit, judge, "judge", other=setting.name(claim.actor))
    for thing, keeper in wishes.things_wanted(view):
        yield from aimed(visit, keeper, "wish", thing=setting.label(thing))
    if (sale := first(lambda rules: rules.sells)) and view.goods:
        item, amount = max(view.goods.items(), key=lambda lot: setting.worth(dict([lot])))
        takings = setting.things({setting.money: setting.worth({item: amount})})
        if item in sale.items:
            label = words.say("ready.sell", lot=setting.things({item: amount}), things=takings)
            yield label, {"action": sale.id, "item": item, "amount": amount}
    for goal in (each for each in view.me.goals if each.kind != "thing" and not view.has_won(each)):
        serving = (each for key in goal.actions for each in actions if each.id == key and not each.items)
        yield from aimed(next((each for each in serving if goal.target in each.targets), None), goal.target, "aimed")


def act(naming: Naming, form: ActForm, *, has_model: bool) -> Decided:
    view, setting = naming.view, naming.setting
    known = {key: action.name for key, action in setting.pack.actions.items()} | {FREE_ATTEMPT: FREE_ATTEMPT}
    key = naming.one("action", form.action, known)
    chosen = next((each for each in actions_open(naming, has_model=has_model) if each.id == key), None)
    if chosen is None:
        cost = cost_of(view, setting.action(key))
        why = "no_model" if key == FREE_ATTEMPT else "closed" if view.has(cost) else "closed.cost"
        raise naming.refusal(why, action=known[key], things=setting.things(cost))
    intent = _intent(naming, form, chosen)
    if form.carry_on and (intent.target or intent.item or intent.aim or setting.rules_of(key).is_wrong):
        raise naming.refusal("carry_on")
    text = safe_text(form.diary).strip() or _plain_entry(naming, intent)
    claim = claim_from(naming, form.believe) if form.believe else None
    return Decided(Diary(view.year, view.period, view.who, text, claim), intent, carries_on=form.carry_on)


def _intent(naming: Naming, form: ActForm, chosen: OpenAction) -> Intent:
    view, action, is_free = naming.view, naming.setting.action(chosen.id), chosen.id == FREE_ATTEMPT
    aim = one_line(form.aim or "", LONGEST_AIM)
    given = {"target": form.target, "place": form.place, "item": form.item, "amount": form.amount}
    given |= {"aim": aim, "secretly": form.secretly, "force": form.force}
    taken = {"target": chosen.targets, "place": chosen.places, "item": chosen.items, "amount": chosen.items}
    for field, value in given.items():
        if value and not taken.get(field, is_free):
            raise naming.refusal("needless", action=chosen.name, field=naming.words.say(f"field.{field}"))
        if not value and field in chosen.needs and field != "amount":
            raise naming.refusal("needs", action=chosen.name, field=naming.words.say(f"field.{field}"))
    if action.rules.searches and bool(form.target) == bool(form.place):
        raise naming.refusal("search", action=chosen.name)
    target = naming.person(form.target, naming.about) if form.target else None
    if target and not (is_free or _targets(naming, action, [target])):
        raise naming.refusal("not_them", action=chosen.name, name=naming.setting.name(target))
    place = naming.place(form.place) if form.place else None
    if place and place not in chosen.places:
        raise naming.refusal("place_closed", place=naming.setting.pack.places[place].name)
    item = naming.item(form.item) if form.item else None
    most = chosen.items.get(naming.alias(item), 0) if item else 0
    if item and (form.amount or 1) > most:
        raise naming.refusal("most" if most else "not_that", most=most, item=naming.setting.label(item))
    amount = (form.amount or 1) if item and (is_free or action.rules.takes_item or not is_thing(item)) else 0
    key = HIDDEN_ATTEMPT if is_free and form.secretly else chosen.id
    return Intent(view.who, key, target, place, item, amount, aim or None, form.force)


def _plain_entry(naming: Naming, intent: Intent) -> str:
    """For whoever keeps no diary."""
    setting = naming.setting
    key = "diary.free" if intent.aim else "diary.aimed" if intent.target else "diary"
    action = setting.action(intent.action).name
    return naming.words.say(key, action=action, aim=intent.aim, name=setting.name(intent.target))
