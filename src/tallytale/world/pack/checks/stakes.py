"""An action's stakes: each effect has what it needs, and is one that `period/stakes/` would carry out."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from tallytale.files import ANY, DocumentPath, Phrase, Problem, closest, either, problem
from tallytale.ledger.claims import WRONGDOING
from tallytale.ledger.entries import FULL_HEALTH
from tallytale.ledger.names import NameIndex
from tallytale.world.pack.acts import StakeKind
from tallytale.world.pack.checks.ids import NEW_THING, THE_PAST
from tallytale.world.pack.checks.references import Problems, assets_exist, placeholders, refers, refers_to_any
from tallytale.world.pack.shape import Action, DeclaredStake, Pack

_HANDLING = (StakeKind.HIDE, StakeKind.PLANT, StakeKind.DESTROY)
_GETTING = (StakeKind.MAKE, StakeKind.FORGE, StakeKind.TAKE)
_AT_SOMEONE = (StakeKind.GIVE, StakeKind.FEEL, StakeKind.FORGE, StakeKind.PLANT)
_COUNTED = (StakeKind.GATHER, StakeKind.EARN, StakeKind.TRAIN, StakeKind.SEIZE, StakeKind.GIVE, StakeKind.FEEL)
_REQUIRED: dict[StakeKind, tuple[str, ...]] = {
    **dict.fromkeys(_COUNTED, ("item", "amount")),
    **dict.fromkeys((StakeKind.MOVE, StakeKind.BEGIN, StakeKind.END), ("item",)),
    StakeKind.HARM: ("amount",),
    StakeKind.MAKE: ("text",),
    StakeKind.FIND: ("text",),
}
SETBACKS = (
    StakeKind.GATHER,
    StakeKind.TRAIN,
    StakeKind.GIVE,
    StakeKind.HARM,
    StakeKind.FEEL,
    StakeKind.MOVE,
    StakeKind.BEGIN,
    StakeKind.END,
    StakeKind.DESTROY,
)


@dataclass(frozen=True)
class _Written:
    """One effect, and where it stands."""

    pack: Pack
    action: Action
    stake: DeclaredStake
    at: DocumentPath
    before: tuple[DeclaredStake, ...]

    @property
    def is_failure(self) -> bool:
        return self.at[2] == "failure"

    @property
    def subject(self) -> Phrase:
        return Phrase("pack.stake", effect=self.stake.effect, name=self.at[1])

    @property
    def names(self) -> Phrase:
        return Phrase("pack.names", subject=self.subject)

    def fault(self, field: str, key: str, /, *relies_on: DocumentPath, **values: object) -> Problem:
        fix = Phrase(f"pack.{key}.fix", **values)
        message = Phrase(f"pack.{key}", subject=self.subject, **values)
        return Problem((*self.at, field), message, fix, relies_on=relies_on)


def _stakes(pack: Pack) -> Problems:
    for name, action in pack.actions.items():
        for branch in ("success", "failure") if action.rules.has_stakes else ():
            stakes = getattr(action, branch)
            for index, stake in enumerate(stakes):
                at = ("actions", name, branch, index)
                # One at a time, since each check counts on those before it.
                each = _Written(pack, action, stake, at, stakes[:index])
                found = (fault for check in (_fields, _item, _meaning, _reach) for fault in check(each))
                if fault := next(found, None):
                    read = (*at, ANY), *(("actions", name, key) for key in ("aimed", "hidden", "place"))
                    yield replace(fault, relies_on=(*fault.relies_on, *read))


def _fields(each: _Written) -> Problems:
    stake, kind = each.stake, each.stake.effect
    if each.is_failure and kind not in SETBACKS:
        yield each.fault("effect", "gain_by_failure", effects=either(SETBACKS))
    for key in ("who", "about", "item", "amount", "text"):
        if getattr(stake, key) and key not in kind.fields:
            yield each.fault(key, "idle_key", key=key)
    for key in _REQUIRED.get(kind, ()):
        if not getattr(stake, key) and not (kind is StakeKind.HARM and each.is_failure):
            meaning = "shift" if (kind, key) == (StakeKind.FEEL, "amount") else "id" if key == "item" else key
            section = either(("money", "goods")) if kind.section == "assets" else kind.section
            yield each.fault(key, "lacks", key=key, meaning=Phrase(f"pack.meaning.{meaning}", section=section))
    if stake.amount < 0 and kind is not StakeKind.FEEL:
        yield each.fault("amount", "bad_amount", amount=stake.amount, meaning=Phrase("pack.meaning.amount"))
    yield from placeholders((*each.at, "text"), each.subject, stake.text or "", ())


def _item(each: _Written) -> Problems:
    kind, item = each.stake.effect, each.stake.item
    if item == NEW_THING and kind in _HANDLING:
        if not any(stake.effect in _GETTING for stake in each.before):
            yield each.fault("item", "nothing_new", (*each.at[:-1], ANY))
    elif item and kind.section == "assets":
        yield from (replace(fault, at=(*each.at, "item")) for fault in assets_exist(each.pack, (), each.names, [item]))
    elif kind.section:
        yield from refers(each.pack, kind.section, (*each.at, "item"), each.names, item)


def _meaning(each: _Written) -> Problems:
    if check := _OF_KIND.get(each.stake.effect):
        yield from check(each)


def _reach(each: _Written) -> Problems:
    stake, action, kind = each.stake, each.action, each.stake.effect
    standing = each.pack.standings.get(stake.item or "") if kind is StakeKind.BEGIN else None
    needs_someone = (
        kind in _AT_SOMEONE
        or "target" in (stake.who, stake.about)
        or (kind is StakeKind.HARM and not each.is_failure)
        or (kind is StakeKind.SEIZE and not (action.hidden and each.pack.factions))
        or (standing and standing.joins == 2)
    )
    if needs_someone and not action.aimed:
        yield each.fault("effect", "unaimed", ("factions",))
    if kind is StakeKind.PLANT and not action.hidden:
        yield each.fault("effect", "unhidden")


def _falls_on(each: _Written, who: str) -> Problems:
    if each.stake.who not in (None, who):
        yield each.fault("who", "wrong_party", who=who)


def _gather(each: _Written) -> Problems:
    places, site = each.pack.places, each.action.place
    sites = places.values() if site is None else [places[site]] if site in places else ()
    if sites and not any(each.stake.item in place.yields for place in sites):
        yield each.fault("item", "not_yielded", ("places", ANY), item=each.stake.item)


def _harm(each: _Written) -> Problems:
    rules = each.pack.rules
    if not rules.injury:
        yield each.fault("effect", "no_injury", ("rules", "injury"))
    yield from _falls_on(each, "actor" if each.is_failure else "target")
    if each.stake.amount > (most := rules.mishap_harm if each.is_failure else FULL_HEALTH):
        meaning = Phrase("pack.meaning.mishap" if each.is_failure else "pack.meaning.blow", most=most)
        yield each.fault("amount", "bad_amount", ("rules", ANY), amount=each.stake.amount, meaning=meaning)


def _feel(each: _Written) -> Problems:
    stake, scale = each.stake, each.stake.item or ""
    if (stake.who or "target") == stake.about:
        yield each.fault("about", "self_regard")
    if abs(stake.amount) > (most := each.pack.scales[scale].step):
        step = ("scales", scale, "step")
        yield each.fault("amount", "beyond_scale", step, scale=scale, amount=stake.amount, bound="step", most=most)


def _move(each: _Written) -> Problems:
    if each.stake.item == each.action.place:
        yield each.fault("item", "already_there", place=each.stake.item)


def _begin_or_end(each: _Written) -> Problems:
    name, way = each.stake.item or "", "failure" if each.is_failure else "roll"
    standing, key = each.pack.standings[name], "begins" if each.stake.effect is StakeKind.BEGIN else "ends"
    is_left = key == "ends" and "will" in standing.ends and (standing.joins == 2 or each.stake.who != "target")
    if way not in getattr(standing, key) and (each.is_failure or not is_left):
        yield each.fault("item", "way_closed", ("standings", name, ANY), name=name, key=key, way=way)
    if each.is_failure:
        yield from _falls_on(each, "actor")


def _forge(each: _Written) -> Problems:
    wrongs = [kind.value for kind in WRONGDOING]
    if each.stake.item and each.stake.item not in wrongs:
        fix = Phrase("file.no_choice.fix", choices=either(sorted(wrongs)))
        meant = closest(each.stake.item, wrongs)
        yield problem((*each.at, "item"), "pack.no_wrong", fix=fix, meant=meant, claim=each.names, name=each.stake.item)
    yield from _falls_on(each, "target")


def _find(each: _Written) -> Problems:
    pack, item, text = each.pack, each.stake.item, each.stake.text or ""
    if item != THE_PAST:
        yield from refers_to_any(pack, ("places", "factions", "things"), (*each.at, "item"), each.names, item)
    if item in pack.places.keys() - {*pack.factions, *pack.things} and each.action.place not in (None, item):
        yield each.fault("item", "elsewhere", place=item)
    if not pack.rules.findings:
        yield each.fault("effect", "no_findings", ("rules", "findings"))
    people = pack.characters.values()
    names = NameIndex({who: [one.name, *one.aliases] for who, one in pack.characters.items() if one.name})
    words = [word for asset in (pack.money, *pack.goods.values()) for word in (asset.name, asset.one, asset.label)]
    words += [*(one.role for one in people), *(office.name for office in pack.standings.values() if office.unique)]
    touched = [pack.characters[who].name for who in names.named_in(text)]
    for word in [*touched, *(word for word in words if word and word.casefold() in text.casefold())]:
        yield each.fault("text", "touches_record", word=word)


_OF_KIND: dict[StakeKind, Callable[[_Written], Problems]] = {
    StakeKind.GATHER: _gather,
    StakeKind.HARM: _harm,
    StakeKind.FEEL: _feel,
    StakeKind.MOVE: _move,
    StakeKind.BEGIN: _begin_or_end,
    StakeKind.END: _begin_or_end,
    StakeKind.FORGE: _forge,
    StakeKind.FIND: _find,
}
CHECKS = (_stakes,)
