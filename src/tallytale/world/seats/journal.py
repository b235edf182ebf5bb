"""What a seat's character lived through in a step, picked from its records by the rules that fill its mind."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from tallytale.language import capitalised, fill
from tallytale.ledger.entries import ContractState, InjuryState, Kind, Refusal, Rule, TraceKind, Transaction, character
from tallytale.ledger.life_events import LifeEvent
from tallytale.world.builtin.topics import topic_of
from tallytale.world.minds.mind import Notice, perceive
from tallytale.world.modelled import remembering
from tallytale.world.modelled.prompting import wording
from tallytale.world.seats import verdicts
from tallytale.world.seats.naming import addressed, seat_words
from tallytale.world.seats.shape import Jotting
from tallytale.world.setting.records import (
    FAREWELL,
    FREE_ATTEMPTS,
    Diary,
    Line,
    Reckoning,
    Record,
    Ruling,
    Scene,
    Venture,
)
from tallytale.world.setting.salience import weight
from tallytale.world.setting.setting import Setting
from tallytale.world.setting.wording import describe, describe_claim, describe_terms, particulars

WORTH_A_GLANCE = 20  # the weight from which other people's affairs are told
MATTERS = 30
MOST_NAMED = 8
_CHORES = (Kind.GATHER, Kind.CRAFT, Kind.TRAIN, Kind.MARKET, Kind.HEAL, Kind.CONSUME, Kind.TRANSFER, Kind.SUCCESS)
_TOLD_IN_TALK = (ContractState.OFFERED, ContractState.DECLINED, ContractState.LAPSED)


def lived(
    setting: Setting, who: str, records: Sequence[Record], heard_to: int | None, *, is_narrated: bool
) -> Iterator[Jotting]:
    """`heard_to` is the number of the last line that the seat has been shown.

    None is for a seat that was carrying on, which is told the gossip and not its chores. `is_narrated` is for a model's
    rulings: the built-in arbiter only repeats the facts.
    """
    words, scene, has_judged = seat_words(setting.pack.language), None, False
    lines: list[Line] = []
    for record in records:
        match record:
            case Scene() if who in record.members:
                scene = record
            case Line() if scene and record.scene == scene.id:
                has_judged |= record.speaker == who and record.judgement is not None
                is_new = heard_to is not None and record.number > heard_to
                is_heard = is_new and (is_narrated or is_worth_hearing(setting, who, scene, lines, record))
                if is_heard or (heard_to is None and _is_serious(setting, record)):
                    yield heard(setting, who, record)
                lines.append(record)
            case Ruling() if scene and record.scene == scene.id and record.narration:
                if scene.hazard or (is_narrated and heard_to is not None):
                    yield Jotting("narration", record.narration)
            case Venture() if who in record.told_to and record.narration:
                yield Jotting("narration", record.narration)
            case Venture(succeeded=None) if record.character == who and record.aim:
                yield Jotting("fact", words.say("attempt.untried"), matters=True)
            case Refusal() if scene and record.scene == scene.id:
                # The reason may lie in the other's purse.
                if _is_its_deal(record, who):
                    yield Jotting("fact", words.say("fell_through"), matters=True)
                elif has_judged and (record.request.get("charge") or "accused" in record.request):
                    yield Jotting("fact", words.say("not_carried_out"), matters=True)
            case LifeEvent() if record.character == who:
                yield from verdicts.reckoned(setting, record.as_told())
    notices = noticed(who, records)
    notices.sort(key=lambda each: not (each.entry.actor == who and each.entry.kind in (Kind.SUCCESS, Kind.ATTEMPT)))
    facts = [each for notice in notices if (each := _fact(setting, who, notice, in_person=heard_to is not None))]
    yield from sorted(dict.fromkeys(facts), key=lambda each: not (each.matters or each.note))
    spent = -net(who, (each.entry for each in notices if _is_bookkeeping(each.entry))).get(setting.money, 0)
    if heard_to is not None and spent > 0:
        yield Jotting("fact", words.say("accounts", things=setting.things({setting.money: spent})))


def is_worth_hearing(setting: Setting, who: str, scene: Scene, before: Sequence[Line], line: Line) -> bool:
    """Not the built-in cast's small talk among themselves, nor what it says to a back that is turned."""
    if line.cue or line.speaker == who or line.offer or line.accepts or line.declines or _is_serious(setting, line):
        return True
    own = next((each for each in reversed(before) if each.speaker == who), None)
    since = [each.speaker for each in before if own and each.number > own.number]
    if own and own.cue and own.cue.to == line.speaker and line.speaker not in since:
        return True
    named = setting.names.named_in(line.text)
    has_left = own and own.cue and own.cue.topic == FAREWELL
    return not has_left and (who in named or not {*named} & {*scene.members} - {line.speaker})


def _is_serious(setting: Setting, line: Line) -> bool:
    topic = topic_of(setting, line.text) or ""
    return bool(line.claim or line.judgement) or topic in ("challenge", "question", "dun") or "." in topic


def diary_in(who: str, records: Sequence[Record]) -> list[Jotting]:
    """What it wrote, and at a year's end what it answered."""
    texts = (
        each.text if isinstance(each, Diary) else each.reply
        for each in records
        if isinstance(each, (Diary, Reckoning)) and each.character == who
    )
    return [Jotting("diary", text) for text in texts if text]


def noticed(who: str, records: Iterable[Record]) -> list[Notice]:
    return [notice for each in records if isinstance(each, Transaction) and (notice := perceive(each, who))]


def net(who: str, entries: Iterable[Transaction]) -> dict[str, int]:
    total: Counter[str] = Counter()
    for posting in (each for entry in entries for each in entry.postings if each.account == character(who)):
        total[posting.asset] += posting.amount
    return dict(total)


def takings(setting: Setting, who: str, steps: Iterable[Sequence[Record]]) -> Jotting:
    """The chores of a stretch in one sentence."""
    words, entries = seat_words(setting.pack.language), (n.entry for each in steps for n in noticed(who, each))
    change = net(who, (each for each in entries if _is_a_chore(who, each))).items()
    sides = {"gained": {key: n for key, n in change if n > 0}, "spent": {key: -n for key, n in change if n < 0}}
    told = [words.say(f"got_by.{side}", things=setting.things(lot)) for side, lot in sides.items() if lot]
    return Jotting("fact", setting.words.sentences([words.say("got_by"), *told]))


def _is_bookkeeping(entry: Transaction) -> bool:
    return entry.kind is Kind.CONSUME or entry.rule is Rule.DUES or entry.context.cause == "stipend"


def _is_a_chore(who: str, entry: Transaction) -> bool:
    is_its_own = {entry.actor, entry.target} <= {who, None} and entry.rule is not Rule.ESTATE
    if entry.rule is Rule.TRIBUTE:
        return who in (entry.actor, entry.target)
    return is_its_own and (entry.kind in _CHORES or (entry.kind is Kind.ATTEMPT and entry.actor == who))


def _fact(setting: Setting, who: str, notice: Notice, *, in_person: bool) -> Jotting | None:
    entry, importance = notice.entry, weight(setting, notice.entry)
    parties = (entry.actor, entry.target, *(entry.standing.parties if entry.standing else ()))
    if _is_bookkeeping(entry) or (entry.contract and entry.contract.state in _TOLD_IN_TALK):
        return None
    if entry.kind is Kind.RELATIONSHIP:
        return _feeling(setting, who, entry) if in_person else None
    if entry.kind is Kind.SUCCESS and entry.actor != who:
        return None  # what came of it has an entry of its own
    if who not in parties and (importance < WORTH_A_GLANCE or entry.kind in _CHORES):
        return None
    if (_is_a_chore(who, entry) and not in_person) or (entry.favours and not importance):
        return None
    if entry.actor == who and entry.kind in (Kind.SUCCESS, Kind.ATTEMPT) and entry.context.cause in FREE_ATTEMPTS:
        return Jotting("fact", seat_words(setting.pack.language).say(f"attempt.{entry.kind}"))
    text = capitalised(addressed(setting, who, describe(setting, entry)))
    flavour = _in_the_packs_words(setting, who, notice)
    if "{things}" in flavour:
        return Jotting("diary", capitalised(fill(flavour, particulars(setting, entry))))
    is_remarkable = notice.luck not in (None, "success", "failure")
    luck = setting.words.say(f"luck.{notice.luck}") if is_remarkable else ""
    is_its_search = entry.kind is Kind.INVESTIGATE and entry.actor == who
    note = (
        _of_a_search(setting, who, notice)
        if is_its_search
        else capitalised(fill(flavour, particulars(setting, entry))) or luck
    )
    importance = MATTERS if entry.injury and entry.injury.state is InjuryState.WORSENING else importance
    return Jotting("fact", text, note=note, matters=importance >= MATTERS and not _is_a_chore(who, entry))


def _of_a_search(setting: Setting, who: str, notice: Notice) -> str:
    """What it may conclude. Everybody's habits are common knowledge."""
    words, found = seat_words(setting.pack.language), notice.entry.found
    if found is None:
        return words.say("search.missed" if (notice.luck or "").endswith("failure") else "search.clean")
    if found.kind is TraceKind.MARK:
        marked = [
            setting.name(each) for each, member in setting.cast.items() if found.detail in member.marks and each != who
        ]
        return words.say("search.mark", people=setting.words.listed(marked)) if 0 < len(marked) <= MOST_NAMED else ""
    return words.say(f"search.{found.kind}") if f"search.{found.kind}" in words else ""


def _feeling(setting: Setting, who: str, entry: Transaction) -> Jotting | None:
    step = sum(entry.shifts.values())
    if not step or entry.target != who:
        return None
    key = "warmer" if step > 0 else "cooler"
    return Jotting("fact", seat_words(setting.pack.language).say(key, name=setting.name(entry.actor)))


def _in_the_packs_words(setting: Setting, who: str, notice: Notice) -> str:
    """How its own work went. The wordings come in turn, by the date."""
    entry, rules = notice.entry, setting.rules_of(notice.entry.context.cause)
    kinds = (Kind.SUCCESS, Kind.ATTEMPT) if rules.has_stakes else (*_CHORES, Kind.BREAKTHROUGH)
    if not rules.is_own_work or entry.kind not in kinds or who != (entry.actor or entry.target):
        return ""
    has_gained = entry.kind is Kind.SUCCESS or bool(entry.received(character(who)))
    action = setting.action(entry.context.cause or "")
    wordings = action.went_well if has_gained and not (notice.luck or "").endswith("failure") else action.went_badly
    wordings = tuple(each for each in wordings if not (rules.has_stakes and "{things}" in each))
    if not wordings:
        return ""
    place = setting.pack.places.get(entry.context.place or "")
    return fill(
        wordings[setting.tick(entry.year, entry.period) % len(wordings)], {"place": place.name if place else ""}
    )


def _is_its_deal(refusal: Refusal, who: str) -> bool:
    request = refusal.request
    is_deal = request.get("kind") in ("gift", "trade", "extort", "contract") or "deal" in request
    parties = (request.get(role) for role in ("giver", "taker", "actor", "target"))
    return (is_deal and who in parties and not request.get("charge")) or (
        request.get("speaker") == who and "offer" in request
    )


def where(setting: Setting, who: str, scene: Scene) -> str:
    others = setting.words.listed(setting.name(each) for each in scene.members if each != who)
    return seat_words(setting.pack.language).say("scene", at=setting.at(scene.place), others=others)


def heard(setting: Setting, who: str, line: Line) -> Jotting:
    """With whatever the line does that its words may not say."""
    words, done = wording(setting), remembering.done_in(setting, line)
    if line.claim and (claim := describe_claim(setting, line.claim)) in line.text:
        done = done.replace(words.say("spoken.claim", claim=claim), "")
    notes = [done, words.say("spoken.accepts") if line.accepts is not None else ""]
    notes += [words.say("spoken.declines")] if line.declines is not None else []
    notes += [words.say("spoken.offer", terms=describe_terms(setting, line.offer))] if line.offer else []
    return Jotting("line", line.text, setting.name(line.speaker), addressed(setting, who, "".join(notes).strip()))
