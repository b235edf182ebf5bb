"""The words in which a run's history is told as a case."""

from collections.abc import Mapping, Sequence
from typing import Any

from tallytale.knowledge.beliefs import Origin
from tallytale.knowledge.lore import Lore
from tallytale.language import Phrasebook, capitalised, fill
from tallytale.ledger.claims import Claim
from tallytale.ledger.dice import draw
from tallytale.ledger.entries import HEALTH, Kind, Trace, TraceKind, Transaction, is_thing, owner
from tallytale.world.minds.deeds import clue_of, rules_out
from tallytale.world.pack.shape import CASEBOOK
from tallytale.world.setting.secrets import CastSecret
from tallytale.world.setting.setting import Setting
from tallytale.world.setting.wording import happening, particulars
from tallytale.world.state.world import World

Data = dict[str, Any]
"""A part of a case, as its file would have it."""

GRAVE_HARM = 35
FOND, HOSTILE = 2.5, -2.5


class Casebook:
    def __init__(self, setting: Setting, seed: object) -> None:
        self.setting = setting
        self.seed = seed
        phrases = setting.pack.phrases.items()
        own = {key.removeprefix(CASEBOOK): texts for key, texts in phrases if key.startswith(CASEBOOK)}
        self._words = Phrasebook(setting.pack.language, "casebook", own)
        self._voices: dict[object, int] = {}

    def __contains__(self, key: str) -> bool:
        return key in self._words

    def phrase(self, key: str, voice: object = None, /, **values: object) -> str:
        """`voice` is a character or a number. Neighbours get different wordings of one key."""
        wordings = self._words.variants(key)
        offset = voice if isinstance(voice, int) else self._voices.setdefault(voice, len(self._voices))
        return fill(wordings[(draw(len(wordings), self.seed, key) + offset) % len(wordings)], values)

    def sentence(self, key: str, voice: object = None, /, **values: object) -> str:
        return capitalised(self.phrase(key, voice, **values))

    def cues(self, *keys: str) -> list[str]:
        return [cue for key in keys for cue in self._words.variants(f"cues.{key}")]

    def join(self, *sentences: str | None) -> str:
        return self.setting.words.sentences(filter(None, sentences))

    def date(self, year: int, period: int) -> str:
        return self.phrase("date", year=year, season=self.setting.season(period))

    def place_name(self, key: str | None) -> str | None:
        """Values give a place by name, since a case lists only the places that are worth a search."""
        return self.setting.pack.places[key].name if key else None

    def company(self, people: Sequence[str]) -> str:
        return self.phrase("with", people=self.setting.words.listed(map(self.setting.name, people))) if people else ""

    def goals(self, who: str) -> str:
        return self.phrase("goals.and").join(goal.text for goal in self.setting.cast[who].goals)

    def about(self, deed: Transaction, speaker: str | None = None) -> Data:
        """All that a sentence about a transaction may mention, as `speaker` would put it."""
        setting, values = self.setting, particulars(self.setting, deed)
        victim = victim_of(deed)
        if deed.thing and victim:
            values |= {"target": setting.name(victim), "things": setting.label(deed.thing.id)}
        lost = sum(-p.amount for p in deed.postings if p.asset == HEALTH and p.amount < 0)
        values |= {"date": self.date(deed.year, deed.period), "victim": values["target"], "actor_name": values["actor"]}
        values["how"] = self.phrase("harm.grave" if lost >= GRAVE_HARM else "harm.slight")
        parties = {"actor": deed.actor, "target": victim}
        if deed.contract:
            parties = {"actor": deed.contract.terms.giver, "target": deed.contract.terms.taker}
        for part, who in parties.items():
            if who:
                values[part] = self.phrase(f"me.{part}") if who == speaker else setting.name(who)
                values[f"{part}_as_subject"] = self.phrase("me.actor") if who == speaker else setting.name(who)
                values[f"{part}_as_object"] = self.phrase("me.target") if who == speaker else setting.name(who)
        return values

    def of_deed(self, key: str, deed: Transaction, speaker: str | None = None, **values: object) -> str:
        return self.phrase(f"{happening(self.setting, deed)}.{key}", speaker, **self.about(deed, speaker) | values)

    def told(self, deed: Transaction, speaker: str | None = None, *, doer: bool = True) -> str:
        """One dated sentence. Without the doer, it is what the victim knows."""
        clause = self.of_deed("clause", deed, speaker, **({} if doer else {"actor": self.setting.name(None)}))
        return self.sentence("dated", speaker, clause=clause, date=self.date(deed.year, deed.period))

    def values(self, deed: Transaction, *, doer: bool = True) -> Data:
        about = self.about(deed)
        where = self.place_name(deed.context.place)
        values = {"who": deed.actor if doer else None, "where": where, "when": about["date"]}
        amount = about["things"] if happening(self.setting, deed) not in ("blow", "ambush") else None
        return {part: value for part, value in (values | {"amount": amount}).items() if value}

    def intro(self, who: str, *, home: bool = True, signs: bool = True) -> str:
        setting, member = self.setting, self.setting.cast[who]
        each = [setting.pack.marks[mark].sign for mark in member.marks]
        marks = self.phrase("intro.and").join(filter(None, (self.phrase("intro.comma").join(each[:-1]), *each[-1:])))
        return self.join(
            self.sentence("intro" if home else "intro.role", role=member.role, at=setting.at(member.home)),
            self.sentence("intro.signs", signs=marks) if signs and marks else None,
        )

    def suspect(self, who: str) -> Data:
        setting, member, intro = self.setting, self.setting.cast[who], self.intro(who)
        aliases = list(dict.fromkeys(name for name in setting.spellings[who] if name != member.name))
        return {"name": member.name, "aliases": aliases, "intro": intro, "persona": member.persona, "beliefs": {}}

    def place(self, key: str) -> Data:
        place = self.setting.pack.places[key]
        return {"name": place.name, "text": place.about}

    def exhibit(self, deed: Transaction, trace: Trace) -> Data:
        """A log, a mark or loot, lying where the ledger left it."""
        setting, about = self.setting, self.about(deed)
        if trace.kind is TraceKind.LOOT:
            kind, found_in = loot_kind(trace), setting.cast[owner(trace.holder)].home
            about["item"] = setting.label(trace.detail or "")
        elif trace.kind is TraceKind.LOG:
            kind, found_in = "log", owner(trace.holder)
            about |= {
                "log": setting.pack.places[found_in].log,
                "people": setting.words.listed(map(setting.name, trace.people)),
            }
        else:
            kind, found_in, mark = "mark", owner(trace.holder), setting.pack.marks[trace.detail or ""]
            about |= {"mark": mark.name, "trace": mark.trace}
        return {
            "name": self.phrase(f"{kind}.name", **about),
            "aliases": self.cues(kind),
            "found_in": found_in,
            "text": self.sentence(f"{kind}.text", deed.id, **about),
            "values": {"when": about["date"]},
            "cites": [deed.id],
        }

    def page(self, place: str, people: Sequence[str], date: str) -> Data:
        """A place's log, from the scenes that were played there."""
        names = self.setting.words.listed(map(self.setting.name, people))
        return {
            "name": self.phrase("log.name", log=self.setting.pack.places[place].log),
            "found_in": place,
            "text": self.sentence("log.text" if people else "log.empty", date=date, people=names),
            "values": {"when": date},
        }

    def secret(self, secret: CastSecret) -> str:
        key, name = "secret.told" if secret.declared.told else "secret.quoted", self.setting.name(secret.owner)
        return self.sentence(key, told=secret.declared.told, name=name, text=secret.declared.text)

    def report(self, deed: Transaction) -> Data:
        """What its victim could tell of a hidden wrong."""
        text = self.join(self.told(deed, doer=False), self.sentence("report.text"))
        name, when = self.phrase("report.name", victim=self.about(deed)["victim"]), self.date(deed.year, deed.period)
        return {
            "name": name,
            "aliases": self.cues("report"),
            "text": text,
            "values": {"when": when},
            "cites": [deed.id],
        }

    def blame(self, deed: Transaction, who: str, lore: Lore, exhibits: dict[str, str]) -> Data:
        """A belief on who did a deed, from hearsay, a guess or proof. `exhibits` has the evidence id of each clue."""
        blamed, source = self.setting.name(lore.claim.actor), lore.telling and self.setting.name(lore.telling.speaker)
        # Word with no teller cannot be followed up, so in a case it is as good as a guess.
        origin = None if lore.origin is Origin.HEARD and not source else lore.origin
        belief: Data = {
            "state": "known" if lore.claim.actor == deed.actor else "believes",
            "says": self.sentence(f"blame.{origin or 'guess'}", who, name=blamed, source=source),
            "values": {"who": lore.claim.actor, "when": self.date(deed.year, deed.period)},
            "details": {self.phrase("ask.belief"): self.sentence(f"belief.{origin or 'guess'}", source=source)},
            "origin": origin and origin.value,
            "heard_from": lore.telling.speaker if lore.telling and lore.origin is Origin.HEARD else None,
        }
        clearing = (clue_of(trace) for trace in deed.traces if rules_out(self.setting, trace, lore.claim.actor))
        if corrected_by := [exhibits[clue] for clue in clearing if clue in exhibits]:
            belief |= {
                "corrected_by": corrected_by,
                "corrected_says": self.sentence("blame.corrected", who, name=blamed),
            }
        return belief

    def feeling(self, who: str, other: str, felt: Mapping[str, int], *, own_words: bool) -> str:
        warmth = self.setting.warmth(felt)
        key = "fond" if warmth >= FOND else "hostile" if warmth <= HOSTILE else "cool"
        names = {"name": self.setting.name(who), "other": self.setting.name(other)}
        return self.sentence(f"feels.{key}.says" if own_words else f"feels.{key}", who, **names)


def forged_claim(deed: Transaction) -> Claim | None:
    return deed.thing.shows if deed.kind is Kind.MAKE and deed.thing else None


def is_prying(deed: Transaction) -> bool:
    """A search that carried off proof of somebody's secret."""
    return deed.kind is Kind.MAKE and deed.context.hidden and bool(victim_of(deed)) and not forged_claim(deed)


def victim_of(deed: Transaction) -> str | None:
    """Of a forgery, the framed. Of a search that carried off proof of a secret, its owner."""
    if claim := forged_claim(deed):
        return claim.actor
    trace = deed.thing.trace if deed.kind is Kind.MAKE and deed.thing else None
    return trace.people[0] if trace and trace.kind is TraceKind.SECRET else deed.target


def where_to_search(world: World, account: str, asked: str) -> str:
    """What is on a person is found at their home, and a pledge at the home of the one who is owed."""
    setting, key = world.setting, owner(account)
    match account.partition(":")[0]:
        case "place":
            return key
        case "faction":
            return setting.pack.factions[key].seat or setting.cast[asked].home
        case "escrow":
            return setting.cast[world.books.contracts[key].terms.giver].home
        case _:
            return setting.cast[key].home


def loot_kind(trace: Trace) -> str:
    return "stain" if trace.detail == HEALTH else "thing" if is_thing(trace.detail) else "loot"


def exhibits_of(deed: Transaction) -> list[Trace]:
    """A wound points at nobody."""
    return [trace for trace in deed.traces if trace.kind is not TraceKind.WOUND]
