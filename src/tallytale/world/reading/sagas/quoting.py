"""Chooses what the people in a step wrote, said and remembered of it."""

from collections.abc import Iterator

from tallytale.language import Phrasebook
from tallytale.ledger.entries import Kind, Transaction, character
from tallytale.ledger.life_events import LifeEvent
from tallytale.world.reading.sagas.beats import Beat
from tallytale.world.reading.sagas.excerpts import Excerpts
from tallytale.world.reading.sagas.shape import QuoteKind, SagaQuote
from tallytale.world.runs.run import Run
from tallytale.world.setting.records import Assertion, Diary, Line, Reckoning, Ruling, RunSettings

MOST_QUOTES = 3
ECHO = 0.7  # the share of its words by which a quote is only an echo
_DEALS = (Kind.GIFT, Kind.TRADE, Kind.EXTORT, Kind.CONTRACT, Kind.STANDING, Kind.ATTEMPT, Kind.TRANSFER)


def has_prose(run: Run) -> bool:
    """Whether a model wrote any of it."""
    return any(each.model for each in run.read(RunSettings))


class Quoter:
    """Never gives the same words twice."""

    def __init__(self, run: Run) -> None:
        language = run.setting.pack.language
        self._run, self._setting, self._words = run, run.setting, Phrasebook(language, "sagas")
        self._is_prose = has_prose(run)
        self._given: list[set[str]] = []
        self._memories: dict[int, list[LifeEvent]] = {}
        self._excerpts = Excerpts(run.setting, is_prose=self._is_prose)

    def quotes(self, beat: Beat, told: str, most: int = MOST_QUOTES) -> tuple[SagaQuote, ...]:
        """`told` is what the record says of the step. What only repeats that, or an earlier quote, is left out."""
        chosen: list[SagaQuote] = []
        recorded = self._excerpts.wording(told)
        on_offer = list(self._on_offer(beat, told))
        is_dialogue = most > 1 and sum(each.kind is QuoteKind.LINE for each in on_offer) > 1
        if most == 1:  # of an exchange, the doer's side
            on_offer.sort(key=lambda each: each.kind is QuoteKind.LINE and each.character != beat.one("actor"))
        for quote in on_offer:
            wording = self._excerpts.wording(quote.text)
            is_the_step = isinstance(beat.record, Diary | LifeEvent) and not chosen
            is_stale = not (quote.kind is QuoteKind.LINE and is_dialogue) and any(
                len(wording & each) >= ECHO * len(wording)
                for each in (*self._given, *([] if quote.kind is QuoteKind.LINE else [recorded]))
            )
            is_second = quote.kind is not QuoteKind.LINE and any(_is_same_hand(quote, each) for each in chosen)
            if quote.text and (is_the_step or not (is_stale or is_second)):
                self._given.append(wording)
                chosen.append(quote)
            if len(chosen) == most:
                break
        return tuple(sorted(chosen, key=lambda each: (not each.leads_up, not _is_forethought(each))))

    def _on_offer(self, beat: Beat, told: str) -> Iterator[SagaQuote]:
        """The closest to the step first."""
        record = beat.record
        when = (record.year, self._setting.periods if isinstance(record, LifeEvent) else record.period)
        if isinstance(record, Diary):
            text = self._excerpts.of_a_fancy(record, beat)
            yield self._quote(QuoteKind.DIARY, record.character, text, when, leads_up=True)
        elif isinstance(record, LifeEvent):
            yield self._quote(QuoteKind.MEMORY, record.character, record.summary, when, leads_up=True)
            yield from self._reply(beat, record, when)
        else:
            for number, line in enumerate(self._lines(beat, record)):
                text = self._excerpts.of_a_line(line.text, is_answer=number > 0)
                yield self._quote(QuoteKind.LINE, line.speaker, text, when, leads_up=True)
            yield from self._narration(beat, told, when)
            yield from self._diaries(beat, told, when)
            yield from self._memory(record)

    def _quote(
        self, kind: QuoteKind, who: str | None, text: str, when: tuple[int, int], *, leads_up: bool = False
    ) -> SagaQuote:
        key = f"source.{kind}" + (".own" if kind is QuoteKind.NARRATION and who else "")
        key += ".after" if kind is QuoteKind.DIARY and not leads_up else ""
        source = self._words.say(key, name=self._setting.name(who), year=when[0])
        return SagaQuote(kind, who, source, " ".join(text.split()), *when, leads_up)

    def _reply(self, beat: Beat, event: LifeEvent, when: tuple[int, int]) -> Iterator[SagaQuote]:
        for reckoning in self._run.read(Reckoning, self._year_end(event.year), actor=event.character):
            text = self._excerpts.of_a_reply(reckoning.reply or "", beat)
            yield self._quote(QuoteKind.REPLY, event.character, text, when)

    def _year_end(self, year: int) -> range:
        return self._run.settings.steps_of(year)[-1:]

    def _lines(self, beat: Beat, record: Transaction | Assertion) -> list[Line]:
        """The line that made the claim or the offer, and the one that answered it."""
        scene = record.scene if isinstance(record, Assertion) else record.context.scene
        is_talk = isinstance(record, Assertion) or beat.hearing or (record.kind in _DEALS and not beat.venture)
        lines = list(self._run.read(Line, ref=scene)) if scene and is_talk else []
        if hearing := beat.hearing:
            judged = [each for each in lines if each.judgement and each.judgement.accused == hearing.charge.actor]
            return [each for each in lines if each.assertion == hearing.assertion and each not in judged] + judged[:1]
        if isinstance(record, Assertion) or "silence.broken" in beat.tags:
            key = record.id if isinstance(record, Assertion) else record.context.cause
            said = [each for each in lines if each.assertion == key]
            answers = [e for e in lines if said and e.number == said[0].number + 1 and e.speaker == beat.one("about")]
            return said + answers
        offers = [each for each in lines if _is_offer_of(each, record)]
        for offer in offers:
            answers = [e for e in lines if offer.number == (e.declines if "failed.demand" in beat.tags else e.accepts)]
            if answers:
                return [offer, answers[0]]
        return offers[:1] if "failed.demand" in beat.tags else []

    def _narration(self, beat: Beat, told: str, when: tuple[int, int]) -> Iterator[SagaQuote]:
        """A pack's attempt is narrated in the pack's words, which must not pass for a model's."""
        record, venture = beat.record, beat.venture
        if venture and (venture.aim or not self._is_prose):
            yield self._quote(QuoteKind.NARRATION, None if venture.aim else venture.character, venture.narration, when)
        elif isinstance(record, Transaction) and record.roll and record.context.scene and self._is_prose:
            for ruling in self._run.read(Ruling, ref=record.context.scene):
                text = self._excerpts.of_a_scene(ruling.narration, beat, told)
                yield self._quote(QuoteKind.NARRATION, None, text, when, leads_up=True)

    def _diaries(self, beat: Beat, told: str, when: tuple[int, int]) -> Iterator[SagaQuote]:
        """A diary is written before the period's deeds, so the next one tells of them."""
        record, settings = beat.record, self._run.settings
        doer, sufferer = beat.one("actor"), beat.one("about") if beat.hearing else beat.one("target")
        doer, sufferer = beat.one("killer") or doer, sufferer or min(beat.roles["concerns"] - {doer}, default=None)
        following = (when[0], when[1] + 1) if when[1] < settings.periods else (when[0] + 1, 1)
        pages = [(sufferer, following), (doer, following)] if isinstance(record, Transaction) or beat.hearing else []
        if isinstance(record, Transaction) and record.roll and record.roll.actor == doer:
            pages.insert(0 if record.context.hidden else 1, (doer, when))
        for who, date in pages:
            step = settings.step_of(*date)
            for page in (each for each in self._run.read(Diary, range(step, step + 1)) if each.character == who):
                text = self._excerpts.of_a_diary(page, beat, told, is_before=date == when)
                yield self._quote(QuoteKind.DIARY, who, text, date, leads_up=date == when)

    def _memory(self, record: Transaction | Assertion) -> Iterator[SagaQuote]:
        """A true memory of the built-in cast's adds nothing to the record."""
        if record.year not in self._memories:
            self._memories[record.year] = list(self._run.read(LifeEvent, self._year_end(record.year)))
        for event in self._memories[record.year]:
            missed = [each.miss.transaction for each in event.verdicts if each.miss]
            if record.id in missed or (self._is_prose and record.id in event.backed_by):
                yield self._quote(QuoteKind.MEMORY, event.character, event.summary, (event.year, self._setting.periods))


def _is_forethought(quote: SagaQuote) -> bool:
    return quote.kind is QuoteKind.DIARY and quote.leads_up


def _is_same_hand(one: SagaQuote, other: SagaQuote) -> bool:
    """A memory of what its author has just been quoted on."""
    return one.kind is QuoteKind.MEMORY and other.kind is QuoteKind.DIARY and one.character == other.character


def _is_offer_of(line: Line, entry: Transaction) -> bool:
    if not (terms := line.offer):
        return False
    if entry.contract:
        return terms == entry.contract.terms
    if {terms.giver, terms.taker} != {*(entry.standing.parties if entry.standing else (entry.actor, entry.target))}:
        return False
    if entry.standing:
        return any(entry.standing.kind in (each.about, each.kind) for each in terms.favours)
    is_it = entry.paid(character(terms.giver)) == terms.gives and bool(entry.favours) == bool(terms.favours)
    return line.speaker == entry.actor if entry.kind is Kind.ATTEMPT else is_it
