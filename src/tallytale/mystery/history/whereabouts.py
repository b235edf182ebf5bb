"""Where each suspect was. The culprit lies, and so do innocents with something else to hide, in the very same form."""

from collections.abc import Sequence
from typing import NamedTuple

from tallytale.knowledge.beliefs import testimony
from tallytale.ledger.dice import draw
from tallytale.ledger.entries import TraceKind
from tallytale.mystery.history import talk
from tallytale.mystery.history.casebook import Data
from tallytale.mystery.history.dossier import Dossier
from tallytale.mystery.history.skeletons import add_skeleton
from tallytale.world.setting.records import Intent

LONGEST_LADDER = 2
FEWEST_HONEST = 2
LONGEST_PAGE = 12


class _Account(NamedTuple):
    how: str
    place: str
    company: Sequence[str]
    errand: str


def add_whereabouts(dossier: Dossier, needs: Sequence[str] = ()) -> dict[str, str]:
    """Returns each one's true account, as a clue. An innocent's admission opens the way to what they hide."""
    return _Whereabouts(dossier, needs).add()


def add_mark(dossier: Dossier) -> dict[str, str]:
    """Returns each one's word on the mark at the scene, as a clue."""
    setting, book, trace = dossier.setting, dossier.book, dossier.crime.trace(TraceKind.MARK)
    if trace is None:
        return {}
    mark, found = setting.pack.marks[trace.detail or ""], dossier.left_by(dossier.deed, TraceKind.MARK)
    bearers = [who for who in dossier.suspects if trace.detail in setting.cast[who].marks]
    truth = book.sentence("mark.truth", mark=mark.name, people=setting.words.listed(map(setting.name, bearers)))
    topic = book.phrase("mark.topic", mark=mark.name)
    fact = dossier.fact(topic, truth, dossier.deed, cues=[mark.name], traces=found, needs=found)
    for who in dossier.suspects:
        says = book.sentence("mark.mine" if who in bearers else "mark.not_mine", who)
        dossier.believes(who, fact, "known", says, values={"who": who})
    return {who: testimony(who, fact) for who in dossier.suspects}


class _Whereabouts:
    def __init__(self, dossier: Dossier, needs: Sequence[str]) -> None:
        self.dossier, self.book, self.crime, self.needs = dossier, dossier.book, dossier.crime, list(needs)
        self.scenes, self.spot = dossier.annals.scenes(dossier.deed), dossier.deed.context.place
        crime = dossier.crime
        shy = sorted(filter(crime.skeleton, crime.innocents), key=lambda who: self.scenes[who].place != self.spot)
        most = max(1, min(1 + draw(2, self.book.seed, "liars"), len(crime.cast) - 1 - FEWEST_HONEST))
        self.liars = [who for who in crime.cast if who in (crime.culprit, *shy[:most])]
        self.honest = [who for who in crime.cast if who not in self.liars]
        self.called: list[str] = []  # as false witnesses
        self.pages: dict[str, list[str]] = {}
        self.facts = {who: self._fact(who) for who in crime.cast}

    def add(self) -> dict[str, str]:
        # A liar's address would read as the truth about where they were.
        self.dossier.tells_homes = all(self.scenes[who].place != self.book.setting.cast[who].home for who in self.liars)
        for who in self.honest:
            self._tell_the_truth(who)
        ladders = {who: self._false_accounts(who) for who in self.liars}
        # A change of story would point at the culprit if nobody else had one to change.
        length = min(LONGEST_LADDER, *map(len, ladders.values())) if len(ladders) > 1 else 1
        for who, accounts in ladders.items():
            self._lie(who, accounts[:length])
            if who != self.crime.culprit:
                add_skeleton(self.dossier, who, [testimony(who, self.facts[who])])
        # Every true account can be checked as a false one can, so that the list of places tells nothing.
        for who in self.crime.cast:
            self._page(self.scenes[who].place)
        return {who: testimony(who, fact) for who, fact in self.facts.items()}

    def _company(self, who: str) -> list[str]:
        return [other for other in self.scenes[who].members if other != who]

    def _values(self, who: str, place: str) -> Data:
        return {"who": who, "where": self.book.place_name(place), "when": self.dossier.when}

    def _fact(self, who: str) -> str:
        dossier, book, place = self.dossier, self.book, self.scenes[who].place
        name, at, values = book.setting.name(who), book.setting.at(place), self._values(who, place)
        fact = dossier.fact(
            book.phrase("where.topic", name=name),
            book.sentence("where.truth", name=name, at=at, company=book.company(self._company(who)), date=dossier.when),
            dossier.deed if who == self.crime.culprit else dossier.annals.last_move(dossier.deed, who),
            cues=book.cues("where"),
            about=[who],
            needs=self.needs,
            values=values,
        )
        for other in (other for other in self._company(who) if other in self.honest):
            seen = book.sentence("where.seen", other, name=name, at=at)
            dossier.believes(other, fact, "known", seen, origin="seen", values=values)
        return fact

    def _told(self, who: str, account: _Account) -> tuple[str, Data]:
        book, at = self.book, self.book.setting.at(account.place)
        said = book.sentence(f"where.{account.how}", who, at=at, company=book.company(account.company))
        sight = "own" if who == self.crime.complainant else "nothing"
        details = talk.whereabouts(book, who, account.errand, account.company, sight)
        return said, {"origin": "done", "values": self._values(who, account.place), "details": details}

    def _tell_the_truth(self, who: str) -> None:
        place, others = self.scenes[who].place, self._company(who)
        how = "company" if others else "apart" if len(self._all_at(place)) > 1 else "alone"
        says, manner = self._told(who, _Account(how, place, others, self._errand(who)))
        self.dossier.believes(who, self.facts[who], "known", says, **manner)

    def _errand(self, who: str) -> str:
        annals, step = self.dossier.annals, self.dossier.annals.step_of(self.dossier.deed)
        intent = next(annals.run.read(Intent, range(step, step + 1), actor=who), None)
        act = self.book.setting.act_of(intent.action) if intent else None
        return "other" if act is None or act.rules.hidden or f"errand.{act}" not in self.book else str(act)

    def _all_at(self, place: str) -> list[str]:
        return [who for who, scene in self.scenes.items() if scene.place == place]

    def _has_page(self, place: str) -> bool:
        if place == self.spot and self.dossier.deed.traces:
            return self.crime.trace(TraceKind.LOG) is not None
        return bool(self.book.setting.pack.places[place].log) and len(self._all_at(place)) <= LONGEST_PAGE

    def _page(self, place: str) -> list[str]:
        """A place's log for the time, in evidence. A list of one, or of none if there is no such page."""
        dossier, deed = self.dossier, self.dossier.deed
        if place == self.spot and deed.traces:
            return dossier.left_by(deed, TraceKind.LOG)
        if place not in self.pages and self._has_page(place):
            people = self._all_at(place)
            cites = [dossier.annals.last_move(deed, who).id for who in people[:1]] or [deed.id]
            page = self.book.page(place, people, dossier.when)
            self.pages[place] = [dossier.exhibit(page, needs=self.needs, cites=cites)]
        return self.pages.get(place, [])

    def _false_accounts(self, who: str) -> list[_Account]:
        """A false witness, and a place whose log will not bear them out, in either order."""
        setting, truth, seed = self.book.setting, self.scenes[who].place, self.book.seed
        felt = self.crime.world.books.people[who].feelings
        strangers = [other for other in self.honest if other not in self._company(who)]
        gaols = {each.confines for each in setting.standings.values()}
        places = [key for key in setting.pack.places if key not in (truth, self.spot, *gaols)]
        strangers.sort(key=lambda other: (self.called.count(other), -setting.warmth(felt.get(other, {}))))
        elsewhere = [other for other in strangers if self.scenes[other].place in places]
        self.called += elsewhere[:1]
        witnesses = [self._alongside(who, other) for other in elsewhere]
        last_resorts = [self._alongside(who, other) for other in strangers if other not in elsewhere]
        places.sort(key=lambda key: (key != setting.cast[who].home, not self._all_at(key), draw(99, seed, who, key)))
        is_placed = self._has_page(truth) or len(strangers) < len(self.honest)
        alone = [
            _Account("apart" if self._all_at(key) else "alone", key, [], self._likely_errand(who, key))
            for key in places
            if is_placed or self._has_page(key)
        ]
        pair = [*witnesses[:1], *alone[:1]]
        return [*(pair if draw(2, seed, who) else pair[::-1]), *witnesses[1:], *alone[1:], *last_resorts]

    def _alongside(self, who: str, witness: str) -> _Account:
        """With the witness's real company: if false company were always one suspect, any other would be true."""
        scene = self.scenes[witness]
        company = [each for each in scene.members if each == witness or each not in self.liars]
        return _Account("company", scene.place, company, self._likely_errand(who, scene.place))

    def _likely_errand(self, who: str, place: str) -> str:
        """That of somebody who was really there, so that no errand marks an account as true."""
        errands = [self._errand(each) for each in self._all_at(place)] or ["rest", "other"]
        return errands[draw(len(errands), self.book.seed, who, place)]

    def _breakers(self, who: str, account: _Account) -> list[list[str]]:
        """All that truly contradicts an account, so that a player who has seen through it is not refused."""
        truth, clues = self.scenes[who].place, list[str]()
        clues += [testimony(other, self.facts[other]) for other in account.company if other in self.honest]
        companions = [other for other in self._company(who) if other in self.honest]
        clues += [testimony(other, self.facts[about]) for other in companions for about in (who, other)]
        if account.place != truth:
            clues += [*self._page(account.place), *self._page(truth)]
        return [[clue] for clue in clues]

    def _lie(self, who: str, accounts: Sequence[_Account]) -> None:
        dossier, book, fact, place = self.dossier, self.book, self.facts[who], self.scenes[who].place
        ladder = []
        for step, account in enumerate(accounts):
            said, manner = self._told(who, account)
            claim = book.join(book.sentence("lie.shift", who) if step else None, said)
            ladder.append({"claim": claim, "break_by": self._breakers(who, account), **manner})
        says = book.sentence("where.admission" if place == self.spot else "where.owned", who, at=book.setting.at(place))
        details = talk.whereabouts(book, who, "other", self._company(who), "withheld")
        dossier.believes(who, fact, "concealed", says, origin="done", values=self._values(who, place), details=details)
        dossier.lies(who, fact, ladder)
