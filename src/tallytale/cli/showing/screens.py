"""Shows a game in the terminal, from the player's view of it."""

from collections.abc import Iterable
from string import ascii_lowercase

from tallytale.cli.showing.terminal import Span, heading, say, say_passage
from tallytale.cli.store_options import StoreChoice
from tallytale.knowledge.inconsistencies import Cause
from tallytale.language import capitalised
from tallytale.mystery.play.board import Board, Entry, Exhibit, OpenTopic
from tallytale.mystery.play.ending import Ending
from tallytale.mystery.play.events import Event
from tallytale.mystery.play.items import phrases
from tallytale.mystery.play.records import Verb
from tallytale.mystery.play.typed_moves import Look

_MARK_STYLES = {"contradicted": "red", "withdrawn": "dim"}


class Screens:
    def __init__(self, language: str, run_store: StoreChoice) -> None:
        self._run_store = run_store
        self._words = phrases(language)
        self._say = self._words.say

    def opening(self, board: Board) -> None:
        heading(board.title)
        say()
        say_passage(board.briefing)
        if source := board.source:
            command = self._run_store.command("chronicle", source.run, "--year", str(source.year))
            say((self._say("source", run=source.run, year=source.year, command=command), "dim"))
        self._people(board)
        self._places(board)
        self._evidence(board)
        if board.tries_left is None:
            self._topics(board)
        say()

    def look(self, look: Look, board: Board) -> None:
        match look:
            case Look.LOOK:
                self.opening(board)
            case Look.TOPICS:
                self._topics(board)
            case Look.NOTEBOOK:
                self._notebook(board)
            case Look.TIMELINE:
                self._timeline(board)
            case Look.HELP:
                for line in self._words.variants("help.interview" if board.tries_left is None else "help"):
                    command, _, meaning = line.partition(" | ")
                    say((command, "bold"), "  ", (meaning, "dim"), indent=2)

    def event(self, event: Event, board: Board) -> None:
        if event.reply is not None:
            self._speech(event, board)
        elif event.verb is Verb.SEARCH:
            say((self._say("searched", place=event.name), "dim"))
            if event.description:
                say_passage(event.description)
            if not event.found:
                say(self._say("found.nothing"))
        elif event.verb is Verb.LEAVE:
            say((self._say("left"), "dim"))
        elif event.hint:
            say((event.hint, "yellow"))
        elif event.solved is False and event.tries_left:
            say((self._say("accusation.failed", tries=event.tries_left), "red"))
        self._news(event)

    def ending(self, ending: Ending) -> None:
        heading(self._say("ending.solved" if ending.solved else "ending.failed"))
        say(self._say("ending.culprit", name=ending.culprit, proof=self._words.listed(ending.proof)))
        for question, answer in ending.answers.items():
            say((question, "dim"), " ", answer)
        heading(self._say("ending.story"))
        say_passage(ending.story)
        if ending.confession:
            say((capitalised(ending.culprit), "bold cyan"))
            say_passage(ending.confession)
        if ending.epilogue:
            say_passage(ending.epilogue, "italic")
        say((self._say("ending.count", moves=ending.moves, hints=ending.hints), "dim"))
        if ending.tries:
            heading(self._say("ending.tries"))
        for number, tried in enumerate(ending.tries, 1):
            say(self._say("ending.try", number=number, name=tried.accused), indent=2)
            for item in tried.items:
                mark = ("✓ ", "green") if item.counted else ("· ", "dim")
                say(mark, *self._quote(item.name, " ".join(item.text.split())), indent=4)
            for lack in tried.lacked:
                say((capitalised(lack), "red"), indent=4)
        for cause in Cause:
            for number, each in enumerate(each for each in ending.untruths if each.cause is cause):
                if number == 0:
                    heading(self._say(f"ending.{cause}"))
                say(*self._quote(each.name, each.said), indent=2)
                say(self._say("ending.truth", truth=each.truth), indent=4)
                if each.shown_up_by:
                    clues = self._say("list.or").join(each.shown_up_by)
                    say((self._say("ending.shown_up", clues=clues), "dim"), indent=4)

    def _speech(self, event: Event, board: Board) -> None:
        if event.understood:
            say((self._say("understood", topics=self._words.listed(t.text for t in event.understood)), "dim"))
        if event.items:
            say((self._say("showing", item=event.items[0]), "dim"))
        if event.direction:
            say((event.direction, "italic"))
        say(*self._quote(event.name or "", event.reply or ""))
        if event.verb is Verb.TALK:
            self._topics(board)
            if small_talk := next(person.small_talk for person in board.suspects if person.id == event.suspect):
                say((self._say("small_talk", questions="  ".join(small_talk)), "dim"))
        elif event.choices:
            say((self._say("choices"), "dim"))
            self._topic_lines(event.choices)

    def _news(self, event: Event) -> None:
        for found in event.found:
            say(("+ ", "green"), *self._exhibit(found), indent=2)
        if event.noted:
            say((self._say("noted", refs=self._words.listed(note.ref for note in event.noted)), "dim"), indent=2)
        news = [
            *(self._say("new.topic", number=topic.number, topic=topic.text) for topic in event.new_topics),
            *(self._say("new.place", place=place.name) for place in event.new_places),
            *(self._say("revisit", place=place.name) for place in event.worth_revisiting),
        ]
        for line in news:
            say((line, "green"), indent=2)
        if event.follow_ups:
            say((self._say("follow_ups"), "dim"))
            for letter, question in zip(ascii_lowercase, event.follow_ups, strict=False):
                say((f" {letter}  ", "dim"), question, indent=2)

    def _people(self, board: Board) -> None:
        if board.tries_left is not None:
            say((self._say("people"), "bold"))
            for person in board.suspects:
                say((capitalised(person.name), "cyan"), f"  {person.intro}" if person.intro else "", indent=2)
            say()

    def _places(self, board: Board) -> None:
        if board.places:
            say((self._say("places"), "bold"))
            for place in board.places:
                say(place.name, (self._say("places.searched") if place.searched else "", "dim"), indent=2)

    def _evidence(self, board: Board) -> None:
        if board.evidence:
            heading(self._say("evidence"))
            for each in board.evidence:
                say(*self._exhibit(each), indent=2)

    def _topics(self, board: Board) -> None:
        heading(self._say("topics"))
        asked = next((person.asked for person in board.suspects if person.id == board.addressee), ())
        self._topic_lines(board.topics, asked)

    def _topic_lines(self, topics: Iterable[OpenTopic], asked: tuple[int, ...] = ()) -> None:
        for topic in topics:
            text = (f"{topic.text} ✓", "dim") if topic.number in asked else topic.text
            say((f"{topic.number:>2}  ", "dim"), text, indent=2)

    def _notebook(self, board: Board) -> None:
        if not board.evidence and not board.notes:
            say(self._say("notebook.empty"))
        self._evidence(board)
        for topic in dict.fromkeys(note.topic for note in board.notes):
            heading(capitalised(topic))
            for note in (note for note in board.notes if note.topic == topic):
                say(*self._entry(note), indent=2)
                for detail in note.details:
                    say((f"{detail.question} ", "dim"), detail.answer, indent=6)

    def _timeline(self, board: Board) -> None:
        lines = {each.ref: self._exhibit(each) for each in board.evidence}
        lines |= {note.ref: self._entry(note) for note in board.notes}
        if not board.timeline:
            say(self._say("timeline.empty"))
        for moment in board.timeline:
            say((capitalised(moment.when), "bold"))
            for ref in moment.items:
                say(*lines[ref], indent=2)

    def _quote(self, name: str, text: str) -> list[Span]:
        return [(capitalised(name), "bold cyan"), self._say("quote", text=text)]

    def _exhibit(self, found: Exhibit) -> list[Span]:
        giver = self._say("given", name=found.given_by) if found.given_by else ""
        return [
            (capitalised(found.name), "bold"),
            (f" [{found.ref}]{giver}", "dim"),
            f"  {' '.join(found.text.split())}",
        ]

    def _entry(self, note: Entry) -> list[Span]:
        spans = [(f"{note.ref} ", "dim"), *self._quote(note.name, note.text)]
        if note.mark:
            mark = self._say(f"mark.{note.mark}", clues=self._words.listed(note.marked_by))
            spans.append((mark, _MARK_STYLES[note.mark]))
        return spans
