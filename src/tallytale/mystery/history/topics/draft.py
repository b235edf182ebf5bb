"""An interview as it is put together."""

from tallytale.knowledge.beliefs import State, testimony
from tallytale.knowledge.lore import Lore
from tallytale.ledger.entries import Thing, Transaction
from tallytale.ledger.standings import SILENCE
from tallytale.mystery.history import talk
from tallytale.mystery.history.casebook import Casebook, Data, where_to_search
from tallytale.world.minds.deeds import first_hand
from tallytale.world.runs.run import Run
from tallytale.world.state.views import view_of

NEVER_LISTED = ("never",)  # a clue that nothing gives
LONGEST_KEY = 58  # the id of a fact's lie must fit too


class Draft:
    def __init__(self, run: Run, who: str, step: int) -> None:
        self.run, self.who, self.steps, self.setting = run, who, range(step + 1), run.setting
        self.world = run.world_at(step)
        self.view = view_of(self.world, who)
        self.book = Casebook(run.setting, who)
        self.name = run.setting.name(who)
        self.suspect: Data = self.book.suspect(who) | {"lies": {}}
        self.facts: dict[str, Data] = {}
        self.evidence: dict[str, Data] = {}
        self.fancied: set[str] = set()  # the keys of the charges that a fancy answers

    def fact(
        self, key: str, topic: str, truth: str, belief: Data | None, *, is_offered: bool = True, **more: object
    ) -> None:
        """A topic that is not offered can still be asked about, and is listed once it has been answered."""
        needs = [] if is_offered else [testimony(self.who, key)]
        self.facts[key] = {"topic": topic, "truth": truth, "needs": needs, **more}
        if belief:
            self.suspect["beliefs"][key] = belief

    def own_word(self, says: str) -> Data:
        """A belief about itself, for which it has no witness."""
        return {"state": "known", "says": says, **self._manner()}

    def lie(self, key: str, claim: str, break_by: list[list[str]], admission: str) -> Data:
        """Guards a fact with a lie in the manner of `own_word`, and returns the belief behind it."""
        self.suspect["lies"][f"L-{key}"] = {"target": key, "claim": claim, "break_by": break_by, **self._manner()}
        return {"state": "concealed", "says": admission, "origin": "done", "values": {"who": self.who}}

    def _manner(self) -> Data:
        return {"origin": "done", "values": {"who": self.who}, "details": talk.unwitnessed(self.book, self.who)}

    def first_hand(self, deed: Transaction) -> Lore | None:
        held = (lore for lore in self.view.mind.lore if lore.matter.transaction == deed.id)
        return next((lore for lore in held if lore.is_certain and self.who == deed.actor), first_hand(deed, self.who))

    def is_secret(self, deed: Transaction) -> bool:
        own = self.first_hand(deed)
        return own is not None and own.state is State.CONCEALED

    def has_promised_silence(self, other: str | None) -> bool:
        return other not in (None, self.who) and self.world.books.standing_of(SILENCE, self.who, other) is not None

    def where_to_search(self, account: str) -> str:
        return where_to_search(self.world, account, self.who)

    def things_that_prove(self, origin: str) -> list[Thing]:
        return [each for each in self.world.books.things.values() if each.trace and each.trace.origin == origin]
