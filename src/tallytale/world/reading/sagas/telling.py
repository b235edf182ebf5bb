"""Puts a chain into words."""

import re
from functools import lru_cache

from tallytale.language import Phrasebook, capitalised, fill
from tallytale.ledger.dice import pick
from tallytale.ledger.entries import Kind, Transaction, is_thing
from tallytale.ledger.life_events import LifeEvent
from tallytale.world.reading.happenings import recount
from tallytale.world.reading.hearings import heard
from tallytale.world.reading.sagas.beats import Beat
from tallytale.world.reading.sagas.choosing import principals, telling_steps
from tallytale.world.reading.sagas.endings import SagaEnding
from tallytale.world.reading.sagas.matching import BeatIndex, Chain
from tallytale.world.reading.sagas.quoting import Quoter
from tallytale.world.reading.sagas.shape import Saga, SagaStep
from tallytale.world.runs.run import Run
from tallytale.world.setting.records import Assertion, Diary
from tallytale.world.setting.wording import describe_claim, describe_secret, particulars

MOST_ENTRIES = 3  # told in one step
MOST_INTRODUCED = 4
_BLANK = re.compile(r"\{(\w+)\}")


class SagaTeller:
    def __init__(self, run: Run, index: BeatIndex, last_step: int) -> None:
        self._run, self._setting, self._index, self._last_step = run, run.setting, index, last_step
        self._words = Phrasebook(run.setting.pack.language, "sagas")
        self._quoter = Quoter(run)
        self._world_at = lru_cache(maxsize=8)(run.world_at)
        self._titles: set[str] = set()

    def tell(self, whole: Chain) -> Saga:
        chain, key = telling_steps(whole), whole.pattern
        beats, values = chain.beats, self._values(whole, chain)
        leads = {found[0]: self._wordings(f"{key}.{name}", values)[:1] for name, found in chain.found.items()}
        beginning = capitalised(fill(self._wordings(f"{key}.beginning", values)[0], values))
        steps: list[SagaStep] = []
        for beat in beats:
            lead = capitalised(fill("".join(leads.get(beat, ())), values))
            steps.append(self._step(beat, lead, " ".join([beginning, *(each.text for each in steps)])))
        others = (who for each in beats for who in sorted(each.roles["party"]))
        first, last = steps[0].year, steps[-1].year
        return Saga(
            id=f"{key}-{steps[0].id or f'{first}.{steps[0].period}.' + principals(chain)[0]}",
            pattern=key,
            title=self._title(key, values),
            characters=tuple(dict.fromkeys((*principals(chain), *others))),
            transactions=tuple(dict.fromkeys(entry for step in steps for entry in step.transactions)),
            first_year=first,
            last_year=last,
            dates=self._words.say("years" if last > first else "year", first=first, last=last),
            beginning=beginning,
            who=self._who(principals(chain)),
            steps=tuple(steps),
            end=self._end(whole, last),
        )

    def _who(self, people: list[str]) -> str:
        cast = [self._setting.cast[who] for who in people[:MOST_INTRODUCED]]
        return self._setting.words.sentences(self._words.say("who", name=each.name, role=each.role) for each in cast)

    def _wordings(self, key: str, values: dict[str, object]) -> list[str]:
        """Those that speak only of what this chain has."""
        wordings = self._words.variants(key) if key in self._words else ()
        return [each for each in wordings if all(blank in values for blank in _BLANK.findall(each))]

    def _title(self, key: str, values: dict[str, object]) -> str:
        wordings = self._wordings(f"{key}.title", values)
        wording = pick([each for each in wordings if each not in self._titles] or wordings, key, values["seed"])
        self._titles.add(wording)
        return capitalised(fill(wording, values))

    def _end(self, chain: Chain, year: int) -> str:
        step = min(self._last_step, self._run.settings.year_end(year))
        stands = str(SagaEnding(self._world_at(step), self._index, self._words, chain)) or self._words.say("end.open")
        return self._words.say("end.latest" if step == self._last_step else "end.year", year=year, stands=stands)

    def _values(self, whole: Chain, chain: Chain) -> dict[str, object]:
        setting, beats = self._setting, chain.beats
        values: dict[str, object] = {"seed": beats[0].event}
        if (years := beats[-1].record.year - beats[0].record.year + 1) > 1:
            values["years"] = self._number(years)
        if thing := next(filter(None, (each.one("thing") for each in beats)), None):
            values["object"] = setting.label(thing)
        for variable, bound in chain.bound.items():
            if (one := min(bound)) in setting.cast and variable not in ("standing", "topic"):
                values[variable] = setting.words.listed(map(setting.name, sorted(bound)))
            elif one in setting.secrets:
                values[variable] = describe_secret(setting, one)
            elif is_thing(one) or one in setting.standings:
                values[variable] = setting.label(one)
        for name, (beat, *_) in chain.found.items():
            values |= {f"if_{name}": "", **{f"if_{name}_{tag}": "" for tag in beat.tags}}
            if isinstance(beat.record, Transaction):
                values |= {f"{name}_{part}": each for part, each in particulars(setting, beat.record).items()}
            if beat.claim:
                values[f"{name}_claim"] = describe_claim(setting, beat.claim)
            if beat.venture and beat.venture.aim:
                values[f"{name}_aim"] = beat.venture.aim
            if len(whole.found[name]) > 1:
                values[f"{name}_count"] = self._number(len(whole.found[name]))
        return values

    def _number(self, count: int) -> str:
        spelt = self._words.variants("numbers")
        return spelt[count - 1] if count <= len(spelt) else str(count)

    def _step(self, beat: Beat, lead: str, so_far: str) -> SagaStep:
        record, setting = beat.record, self._setting
        period = setting.periods if isinstance(record, LifeEvent) else record.period
        date = setting.date(record.year, period)
        if isinstance(record, Transaction):
            entries = self._entries(beat, record)
            *earlier, final = dict.fromkeys(recount(self._run, each).text for each in entries)
            stopped = (each + self._words.say("stop") if re.search(r"\w”$", each) else each for each in earlier)
            text = setting.words.sentences([*stopped, final])
            transactions = tuple(each.id for each in entries)
        else:
            text, matter = self._said(beat, record, so_far), beat.one("matter")
            transactions = (matter,) if matter and matter not in setting.secrets else ()
        return SagaStep(
            id=None if isinstance(record, Diary) else record.id,
            year=record.year,
            period=period,
            date=self._words.say("year_end", year=record.year) if isinstance(record, LifeEvent) else capitalised(date),
            lead=lead,
            text=text,
            hidden=isinstance(record, Transaction) and record.context.hidden,
            parts_from_ledger=beat.is_untrue,
            transactions=transactions,
            quotes=self._quoter.quotes(beat, text),
        )

    def _entries(self, beat: Beat, entry: Transaction) -> list[Transaction]:
        """What is worth telling of its event. An attempt of the pack's is told by what came of it."""
        beats = self._index.by_event[beat.event]

        def is_implied(each: Beat) -> bool:
            is_routine = isinstance(each.record, Transaction) and each.record.kind is Kind.SUCCESS
            is_paperwork = each.tags & {"proof", "silence.began"} or ("promise" in each.tags and len(each.tags) == 1)
            return bool(is_paperwork) or (is_routine and "scheme" not in each.tags)

        telling = [each for each in beats if not is_implied(each)] or [beat]
        shown = telling[:MOST_ENTRIES] if beat in telling[:MOST_ENTRIES] or is_implied(beat) else [telling[0], beat]
        entries = [each.record for each in shown if isinstance(each.record, Transaction)]
        return entries if entry in entries or "silence.began" not in beat.tags else [entry]

    def _said(self, beat: Beat, record: Assertion | LifeEvent | Diary, so_far: str) -> str:
        """A claim that the saga has already spelt out is not spelt out again."""
        setting, words = self._setting, self._words
        if beat.hearing:
            charge = heard(self._run, beat.hearing)
            return setting.words.sentences([charge.text, charge.truth])
        hearers = sorted(beat.roles.get("hearer", ()))
        values = {
            "name": setting.name(beat.one("actor")),
            "claim": describe_claim(setting, beat.claim) if beat.claim else "",
            "hearers": setting.words.listed(map(setting.name, hearers)),
        }
        sort = next(tag for tag in ("lie", "clung", *sorted(beat.tags)) if tag in beat.tags and f"said.{tag}" in words)
        key = "said.fancy.idle" if sort == "fancy" and beat.is_untrue else f"said.{sort}"
        if values["claim"].casefold() in so_far.casefold() and f"{key}.again" in words:
            key += ".again"
        elif beat.one("actor") == beat.one("about") and f"{key}.own" in words:
            key += ".own"
        told = [words.say(key, **values)]
        if isinstance(record, Assertion) and hearers:
            told.append(words.say("said.believed", **values))
        return setting.words.sentences(map(capitalised, told))
