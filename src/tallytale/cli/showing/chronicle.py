"""Prints a run's chronicle, lives and explanations, in the pack's language."""

from collections.abc import Iterable, Mapping, Sequence

from tallytale.cli.showing.naming import page_word, posted, requested
from tallytale.cli.showing.sagas import show_quote, show_sagas
from tallytale.cli.showing.terminal import heading, say
from tallytale.language import Phrasebook, capitalised
from tallytale.ledger.dice import Roll
from tallytale.ledger.life_events import TruthStatus
from tallytale.world.reading.affairs import Affairs
from tallytale.world.reading.chronicle import chronicle
from tallytale.world.reading.happenings import Happening
from tallytale.world.reading.life import Circumstances, YearOfLife, turning_pages
from tallytale.world.reading.outcome import outcome
from tallytale.world.reading.provenance import Provenance, SpokenLine
from tallytale.world.reading.rumours import Rumour
from tallytale.world.reading.sagas.finding import sagas, voices
from tallytale.world.reading.sagas.quoting import has_prose
from tallytale.world.reading.stories import LifeStory, tally, who_speaks
from tallytale.world.runs.run import Run

SAGAS_IN_FULL, SAGAS_NAMED = 2, 6


def _words(run: Run) -> Phrasebook:
    return Phrasebook(run.setting.pack.language, "reader")


def show_history(run: Run, years: range, most: int) -> None:
    """The sagas, each year's weightiest happenings, and how it all stands."""
    if found := sagas(run, SAGAS_NAMED, years.start):
        show_sagas(run, found, SAGAS_IN_FULL)
    show_chronicle(run, years, most, with_casting=not found)
    _show_ending(run)


def show_chronicle(run: Run, years: Iterable[int], most: int, *, with_casting: bool = True) -> None:
    words = _words(run)
    heading(words.say("chronicle", title=run.setting.pack.title))
    if with_casting:
        say((who_speaks(run), "dim"))
    for year in years:
        heading(words.say("year", year=year))
        chosen = chronicle(run, year, most)
        happenings = chosen.happenings
        _show_happenings(run, year, happenings, indent=2)
        if not happenings:
            say(words.say("quiet_year"), indent=2)
        elif len(happenings) < chosen.noteworthy:
            say((words.say("weightiest", shown=len(happenings), all=chosen.noteworthy), "dim"), indent=2)


def _show_happenings(run: Run, year: int, happenings: Sequence[Happening], indent: int) -> None:
    """Where a model wrote, each is followed by what was written or said of it."""
    words, quotes = _words(run), voices(run, year, happenings) if has_prose(run) else {}
    for happening in happenings:
        _show_happening(words, happening, indent)
        if happening.id in quotes:
            show_quote(run, quotes[happening.id], indent + 2)


def _show_happening(words: Phrasebook, happening: Happening, indent: int) -> None:
    remarks = [words.say(key) for key, holds in (("unseen", happening.hidden), ("upset", happening.upset)) if holds]
    tail = f" [{', '.join([*remarks, happening.id])}]"
    say((f"{capitalised(happening.season)}  ", "cyan"), happening.text, (tail, "dim"), indent=indent)


def _show_ending(run: Run) -> None:
    words, counted = _words(run), tally(run)
    heading(words.say("standings"))
    for sentence in outcome(run):
        say(sentence, indent=2)
    objective, subjective = counted.objective, counted.subjective
    heading(words.say("claims"))
    say(words.say("claims.count", total=objective + subjective, objective=objective, subjective=subjective))
    if counted.by_claims_alone:
        say((words.say("claims.unread", count=counted.by_claims_alone), "dim"))
    if counted.samples:
        say((words.say("claims.some", shown=len(counted.samples)), "dim"))
    for story in counted.samples:
        say()
        say((words.say("story.by", name=story.name, year=story.year), "cyan"), indent=2)
        show_story(run, story, indent=2)


def show_story(run: Run, story: LifeStory, indent: int = 0) -> None:
    words = _words(run)
    is_partial = story.truth_status is TruthStatus.OBJECTIVE and not story.text_checked
    tail = f" [{words.say('objective.claims' if is_partial else story.truth_status)}, {story.id}]"
    say((words.say("quote", text=story.summary), "italic"), (tail, "dim"), indent=indent)
    for finding in story.findings:
        mark = ("✓ ", "green") if finding.confirmed else ("? ", "yellow") if finding.true else ("✗ ", "red")
        entry = finding.transaction or finding.nearest
        say(
            mark,
            finding.verdict,
            (f" [{entry}]" if entry else "", "dim"),
            indent=indent + 2,
        )
    if not story.findings and story.truth_status is TruthStatus.SUBJECTIVE:
        say(("? ", "yellow"), words.say("no_claim"), indent=indent + 2)


def show_standing(run: Run, person: Circumstances, affairs: Affairs) -> None:
    words, setting = _words(run), run.setting
    gone = "standing.left" if person.has_left else "standing.dead"
    key = gone if not person.alive else "standing.unhurt" if person.health is None else "standing"
    say((person.name, "bold"))
    stands = words.say(key, role=person.role, rank=person.rank_name, health=person.health, holdings=person.holdings)
    age = words.say("life.age", age=person.age) if person.age else ""
    arrived = words.say("life.arrived", year=person.arrived) if person.arrived else ""
    say(setting.words.sentences([capitalised(stands), age, arrived]))
    say(person.persona)
    secrets = [
        words.say(
            "secret.known" if each.known_by else "secret.kept",
            text=each.text,
            names=setting.words.listed(map(setting.name, each.known_by)),
        )
        for each in affairs.secrets
    ]
    plan = [words.say("quote", text=affairs.plan)] if affairs.plan else []
    things = [capitalised(thing) for thing in affairs.things]
    ties = {"friends": affairs.friends, "enemies": affairs.enemies}
    _show_parts(
        words, "life", {part: [setting.words.listed(map(setting.name, ids))] for part, ids in ties.items() if ids}
    )
    _show_parts(words, "life", {"standings": person.standings, "things": things, "plan": plan, "secrets": secrets})
    say((who_speaks(run), "dim"))


def show_year_of_life(run: Run, name: str, lived: YearOfLife, *, with_diary: bool) -> None:
    words = _words(run)
    heading(words.say("year", year=lived.year))
    pages = lived.diary if with_diary else turning_pages(lived.diary) if has_prose(run) else ()
    if pages:
        say((words.say("diary" if len(pages) == len(lived.diary) else "diary.some"), "underline"), indent=2)
        for page in pages:
            say((f"{capitalised(page.season)}  ", "cyan"), page.text, indent=4)
            if page.plan:
                say((words.say("plan", plan=page.plan), "dim"), indent=6)
    if lived.happenings:
        say((words.say("recorded"), "underline"), indent=2)
        _show_happenings(run, lived.year, lived.happenings, indent=4)
    if lived.stories:
        say((words.say("told"), "underline"), indent=2)
        for story in lived.stories:
            show_story(run, story, indent=4)
    if lived.reply:
        say(words.say("clings" if lived.clings else "accepts", name=name), indent=2)
        say((words.say("quote", text=lived.reply), "italic"), indent=4)


def show_provenance(run: Run, why: Provenance) -> None:
    words, listed = _words(run), run.setting.words.listed
    say((f"{why.happening.id}  {capitalised(why.date)}  ", "cyan"), (why.happening.text, "bold"))
    parts: dict[str, Sequence[str]] = {
        "postings": [posted(run.setting, posting) for posting in why.postings],
        "rule": [page_word(run.setting, f"rule.{why.rule}") or why.rule] if why.rule else [],
        "way": [page_word(run.setting, f"way.{why.way}") or why.way] if why.way else [],
        "hearing": [why.hearing.text] if why.hearing else [],
        "witnesses": [listed(why.witnesses)] if why.witnesses else [],
        "traces": [capitalised(trace) for trace in why.traces],
        "roll": [_rolled(words, why.roll)] if why.roll else [],
        "fight": [
            f"{blow.happening.text} [{blow.happening.id}] {_rolled(words, blow.roll) if blow.roll else ''}"
            for blow in why.fight
        ],
        "story": [why.attempt.narration] if why.attempt and why.attempt.narration else [],
        "ruling": [why.narration] if why.narration else [],
        "asked": [requested(run.setting, request) for request in why.requests],
        "talk": [_spoken(line) for line in why.talk],
    }
    if intent := why.intent:
        key = "why.devised" if intent.aim else "why.aimed" if intent.target else "why.intended"
        chose = words.say(key, name=intent.name, action=intent.action, target=intent.target, aim=intent.aim)
        parts["intent"] = [chose, words.say("quote", text=intent.diary)]
        parts["plan"] = [words.say("quote", text=intent.plan)] if intent.plan else []
    _show_parts(words, "why", parts)
    if why.follows_from:
        say(f"{words.say('why.follows')} {why.follows_from}", indent=2)


def _show_parts(words: Phrasebook, section: str, parts: Mapping[str, Sequence[str]]) -> None:
    for part, lines in parts.items():
        if lines:
            say((words.say(f"{section}.{part}"), "underline"), indent=2)
        for line in lines:
            say(line, indent=4)


def _spoken(line: SpokenLine) -> str:
    return f"{line.name}: {line.text}" + "".join(f" ({move})" for move in (line.offer, *line.moves) if move)


def _rolled(words: Phrasebook, roll: Roll) -> str:
    return words.say("why.rolled", value=roll.value, chance=roll.chance, outcome=words.say(f"outcome.{roll.outcome}"))


def show_rumour(run: Run, rumour: Rumour) -> None:
    words, listed = _words(run), run.setting.words.listed
    say()
    say((rumour.claim, "bold"), (f" [{rumour.transaction}]" if rumour.transaction else "", "dim"))
    say(run.setting.words.sentences([rumour.began, words.say("rumour.reached", count=rumour.reached)]), indent=2)
    depths: dict[str | None, int] = {None: 0}
    for told in rumour.path:
        depths[told.id] = depths[told.heard_in] + 1
        notes = [words.say(f"candour.{told.candour}")]
        notes += [words.say("rumour.shows", traces=listed(told.shows))] if told.shows else []
        notes.append(
            words.say("rumour.believed" if told.believed_by else "rumour.unbelieved", names=listed(told.believed_by))
        )
        say(
            (f"{capitalised(told.date)}  ", "cyan"),
            f"{told.name} ",
            words.say("quote", text=told.words),
            (f" [{'; '.join((*notes, told.id))}]", "dim"),
            indent=2 * min(depths[told.id], 10),
        )
