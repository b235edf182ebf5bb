"""What a diary says of the period just gone, and how the writer takes it."""

from tallytale.knowledge.beliefs import Origin
from tallytale.knowledge.lore import agrees
from tallytale.ledger.entries import ContractState, Kind, Rule, Transaction, character
from tallytale.world.builtin.concerns import for_a_reason
from tallytale.world.builtin.outlook import ENEMY, FRIEND, Outlook
from tallytale.world.builtin.phrasing import Phrasing
from tallytale.world.builtin.telling import about_entry, about_place, side_of
from tallytale.world.minds.mind import Notice
from tallytale.world.setting.salience import weight
from tallytale.world.setting.wording import describe

MOST_NEWS = 3
WORTH_REPEATING = 30  # the weight from which a bystander writes a thing down, and anyone does a second time
EVERYDAY = 7  # an everyday wording belongs to one character in so many
_UNREMARKED = (Kind.RELATIONSHIP, Kind.CONSUME)
_PASSAGES = (Kind.DEATH, Kind.LEAVE, Kind.ARRIVE)
_WRONGS = (Kind.HARM, Kind.SEIZE, Kind.EXTORT, Kind.PLANT)


def news_of(voice: Phrasing) -> list[str]:
    me = voice.me
    weighed = [(weight(me.setting, n.entry), n) for n in me.news if n.entry.kind not in _UNREMARKED]
    if any(importance >= 40 for importance, _ in weighed):
        weighed = [each for each in weighed if each[0] >= WORTH_REPEATING or not _is_own_work(me, each[1].entry)]
    told = [(importance, n.entry, text) for importance, n in weighed if (text := _news(voice, n, importance))]
    chosen = sorted(told, key=lambda item: -item[0])[:MOST_NEWS]
    texts = list(dict.fromkeys(item[2] for item in told if item in chosen))
    reaction = next(filter(None, (_reaction(voice, entry) for _, entry, _ in chosen)), "")
    return [*texts, reaction] if reaction else texts


def _reaction(voice: Phrasing, entry: Transaction) -> str:
    me = voice.me
    if entry.kind not in _WRONGS and not entry.charge:
        return ""
    if entry.charge:
        own = (lore.claim for lore in me.view.mind.lore if lore.origin is not Origin.HEARD)
        is_guilty = any(agrees(claim, entry.charge) for claim in own)
        key = f"after.sentence.{'guilty' if is_guilty else 'innocent'}" if entry.charge.actor == me.who else ""
    elif entry.actor == me.who:
        key = "" if entry.target is None else "after.did" if entry.context.hidden else "after.did.openly"
    elif entry.target == me.who:
        key = "after.got" if entry.actor else ""
    else:
        key = "after.saw" if entry.actor and entry.target else ""
    values = {"actor": voice.name(entry.actor), "target": voice.name(entry.target)}
    return voice.if_fresh(voice.wordings(key), "after", **values)


def _passage(voice: Phrasing, entry: Transaction, who: str) -> str:
    """A death, a leaving or an arrival."""
    me = voice.me
    if who == me.who:
        return ""
    warmth = me.view.warmth(who)
    part = "friend" if warmth >= FRIEND else "enemy" if warmth <= ENEMY else "saw"
    if entry.kind is Kind.ARRIVE:
        part = "saw"
    key = f"news.{'old_age' if entry.kind is Kind.DEATH and entry.context.cause == 'age' else entry.kind}.{part}"
    particulars = {"role": me.setting.cast[who].role, "age": me.setting.age(who, entry.year)}
    return voice.say(key, **(about_entry(voice, entry) | particulars))


def _news(voice: Phrasing, notice: Notice, importance: int) -> str:
    me, entry = voice.me, notice.entry
    if entry.kind in _PASSAGES and entry.actor:
        return _passage(voice, entry, entry.actor)
    side = side_of(me.setting, me.who, entry)
    if me.setting.rules_of(entry.context.cause).has_stakes and entry.kind in (Kind.SUCCESS, Kind.ATTEMPT):
        return _ventured(voice, entry, side)
    if _goes_without_saying(me, entry):
        return ""
    if entry.standing and entry.charge and entry.standing.holder == me.who:
        values = about_entry(voice, entry)
        return voice.join(voice.say("news.sentenced", **values), voice.say(f"news.{side}", **values))
    if side.endswith(".saw") and f"news.{side}" not in voice.words:
        if importance < WORTH_REPEATING or entry.kind is Kind.INVESTIGATE:
            return ""
        text = describe(me.setting, entry)
        return (
            text if entry.kind in _WRONGS else voice.if_its_own(voice.wordings("news.witnessed"), "saw", 2, text=text)
        )
    if f"news.{side}" not in voice.words and not _is_own_work(me, entry):
        return ""
    if importance < WORTH_REPEATING and not (entry.contract or (entry.actor and entry.target)):
        return _everyday(voice, notice, side)
    values = about_entry(voice, entry) | about_place(voice, entry.context.place)
    own_words = _in_the_packs_words(me, notice)
    text = voice.one_of(own_words, "went", **values) or voice.say(f"news.{side}", **values)
    if own_words and entry.kind is Kind.BREAKTHROUGH and entry.received(character(me.who)):
        return voice.join(text, voice.say("news.promoted", **values))
    remarkable = (
        notice.luck and f"fortune.{notice.luck}" in voice.words and entry.kind not in (Kind.MISHAP, Kind.INJURY)
    )
    if text and remarkable:
        return voice.join(text, voice.if_its_own(voice.wordings(f"fortune.{notice.luck}"), "fortune", EVERYDAY))
    return text


def _goes_without_saying(me: Outlook, entry: Transaction) -> bool:
    """Most tribute, a refusal that is told as talk, and what the pack's words for a success have told already."""
    if entry.rule is Rule.TRIBUTE:
        return me.happens(80, "tribute")
    if entry.contract and entry.contract.state is ContractState.DECLINED:
        return any(line.declines for line in me.view.mind.heard)
    is_own_venture = entry.actor == me.who and me.setting.rules_of(entry.context.cause).has_stakes
    is_plain = entry.kind in (Kind.TRAIN, Kind.STANDING, Kind.DESTROY)
    return is_own_venture and is_plain and bool(me.setting.action(entry.context.cause or "").went_well)


def _ventured(voice: Phrasing, entry: Transaction, side: str) -> str:
    me, action = voice.me, voice.me.setting.action(entry.context.cause or "")
    values = about_entry(voice, entry) | about_place(voice, entry.context.place)
    wordings = () if entry.actor != me.who else action.went_well if entry.kind is Kind.SUCCESS else action.went_badly
    wordings = tuple(each for each in wordings if "{things}" not in each)
    if wordings and not (action.aimed or action.hidden):
        return voice.if_its_own(wordings, "went", EVERYDAY // 2, **values)
    if text := voice.one_of(wordings, "went", **values):
        return text
    # What came of a success is news of its own.
    sequels = (n.entry for n in me.news if n.entry.id != entry.id and n.entry.kind is not Kind.RELATIONSHIP)
    is_told = entry.kind is Kind.SUCCESS and any(each.context.cause == entry.context.cause for each in sequels)
    return "" if is_told else voice.say(f"news.{side}", **values)


def _is_own_work(me: Outlook, entry: Transaction) -> bool:
    is_own = me.who == (entry.actor or entry.target) and entry.kind not in (Kind.MISHAP, Kind.ATTEMPT)
    rules = me.setting.rules_of(entry.context.cause)
    return is_own and rules.is_own_work and not rules.has_stakes


def _in_the_packs_words(me: Outlook, notice: Notice) -> tuple[str, ...]:
    if not _is_own_work(me, notice.entry):
        return ()
    action = me.setting.action(notice.entry.context.cause or "")
    return action.went_well if _went_well(me, notice) else action.went_badly


def _went_well(me: Outlook, notice: Notice) -> bool:
    return bool(notice.entry.received(character(me.who))) and not (notice.luck or "").endswith("failure")


def _everyday(voice: Phrasing, notice: Notice, side: str) -> str:
    """Work and marketing are written down only if there is something new to say of them."""
    me, entry = voice.me, notice.entry
    worth, went_well = me.setting.worth(entry.received(character(me.who))), _went_well(me, notice)
    own_words = _in_the_packs_words(me, notice)
    unused = voice.its_own(own_words or voice.wordings(f"news.{side}"), EVERYDAY)
    if not (unused or (went_well and worth and side != "purchase.did" and me.happens(40, "takings"))):
        return ""
    values = about_entry(voice, entry) | about_place(voice, entry.context.place)
    if not unused:
        return for_a_reason(voice, "takings", values)
    salvage = voice.wordings("news.salvaged") if own_words and worth and not went_well else ()
    return voice.join(voice.one_of(unused, "went", **values), voice.if_fresh(salvage, "left", **values))
