"""All that is fixed for a run, but for newcomers: the pack, the cast, the charter and the words for things."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache

from tallytale.errors import BadInput
from tallytale.files import one_of, suggest
from tallytale.language import Phrasebook
from tallytale.ledger.dice import draw
from tallytale.ledger.entries import HEALTH, RANK, Trace, is_thing, thing_id, thing_key
from tallytale.ledger.names import NameIndex
from tallytale.ledger.standings import SILENCE
from tallytale.world.pack.acts import NO_ACT, Act, ActRules
from tallytale.world.pack.shape import Action, CastMember, DeclaredStanding, DeclaredThing, Lives, Pack, Trait
from tallytale.world.setting.cast import cast_of
from tallytale.world.setting.charter import MONTHS, charter_of
from tallytale.world.setting.records import FREE_ATTEMPTS, HIDDEN_ATTEMPT, Arrival
from tallytale.world.setting.secrets import CastSecret, secrets_of


def _silence(words: Phrasebook) -> DeclaredStanding:
    name, says = (words.variants(f"silence.{key}")[0] for key in ("name", "says"))
    return DeclaredStanding(
        name=name, says=says, joins=2, secret=True, begins=("consent",), ends=("consent", "will"), term=MONTHS
    )


_member = lru_cache(maxsize=256)(CastMember.model_validate_json)


class Setting:
    """A newcomer makes a new one, with `joined_by`."""

    def __init__(self, pack: Pack, cast_size: int, periods: int, arrivals: tuple[Arrival, ...] = ()) -> None:
        self.pack = pack
        self.periods = periods
        self.founders = cast_size
        self.arrivals = {each.character: each for each in arrivals}
        self.cast = cast_of(pack, cast_size) | {each.character: _member(each.member) for each in arrivals}
        self.ids = list(self.cast)
        self.position = {who: index for index, who in enumerate(self.ids)}
        self.money = pack.money.id
        self.assets = {self.money: pack.money, **pack.goods}
        self._prices = {asset: self.price(asset) for asset in (*self.assets, *map(thing_id, pack.things))}
        self._limits = {key: scale.limit for key, scale in pack.scales.items()}
        self.words = Phrasebook(pack.language, "phrases", pack.phrases)
        # Stocks and treasuries grow with the cast, so that a crowd lives as well as the pack's own characters.
        self.plenty = max(1, round(cast_size / len(pack.characters)))
        self.standings = {SILENCE: _silence(self.words), **pack.standings}
        self.charter = charter_of(pack, self.standings, periods)
        self.secrets = secrets_of(self.cast)
        free = self.words.say("action.free")
        self._actions = pack.actions | {
            key: Action(act=Act.ATTEMPT, name=free, hidden=key == HIDDEN_ATTEMPT) for key in FREE_ATTEMPTS
        }
        self.actions = {act: [key for key, action in pack.actions.items() if action.act is act] for act in Act}

    def joined_by(self, arrivals: Iterable[Arrival]) -> "Setting":
        """With these newcomers, and no others."""
        arrivals = tuple(arrivals)
        is_same = arrivals == tuple(self.arrivals.values())
        return self if is_same else Setting(self.pack, self.founders, self.periods, arrivals)

    def age(self, who: str, year: int) -> int:
        """Where the pack gives none, anything from young to old."""
        lives, given = self.pack.lives or Lives(), self.cast[who].age
        first = given if given is not None else lives.young + draw(max(1, lives.old - lives.young), who, "age")
        return first + year - (self.arrivals[who].year if who in self.arrivals else 1)

    def seats_at(self, rank: int) -> int:
        return max(1, self.pack.ranks[rank].seats * self.founders // 100)

    @cached_property
    def spellings(self) -> dict[str, list[str]]:
        """Each character's name and aliases, and any word of its name that is nobody else's."""
        shared = Counter(word for member in self.cast.values() for word in set(member.name.split()))
        return {
            who: [member.name, *member.aliases, *(w for w in member.name.split() if shared[w] == 1 and len(w) > 3)]
            for who, member in self.cast.items()
        }

    @cached_property
    def names(self) -> NameIndex:
        return NameIndex(self.spellings)

    def identify(self, text: str) -> str | None:
        """The character that an id, a name or an alias stands for."""
        return text if text in self.cast else self._by_spelling.get(text.strip().casefold())

    def require(self, text: str) -> str:
        if who := self.identify(text):
            return who
        hint = suggest(text, self.ids, f"name one of the cast, such as {one_of(self.ids[:16])}.")
        raise BadInput(f"There is no character {text!r} in this run. {hint}")

    @cached_property
    def _by_spelling(self) -> dict[str, str]:
        return {name.casefold(): who for who, names in self.spellings.items() for name in (who, *names)}

    @cached_property
    def secret_traces(self) -> dict[str, list[Trace]]:
        """By the account at which each lies at the opening."""
        lying: dict[str, list[Trace]] = {}
        for trace in (trace for secret in self.secrets.values() for trace in secret.traces):
            lying.setdefault(trace.holder, []).append(trace)
        return lying

    def secrets_of(self, who: str) -> list[CastSecret]:
        return [self.secrets[f"{who}.{number + 1}"] for number in range(len(self.cast[who].secrets))]

    def leanings(self, who: str) -> tuple[Trait, ...]:
        """Its traits, with each of the author's own replaced by those that it is like."""
        own = self.pack.traits
        return tuple(like for key in self.cast[who].traits for like in (own[key].like if key in own else [Trait(key)]))

    def action(self, key: str) -> Action:
        """One of the pack's, or a free attempt."""
        return self._actions[key]

    def act_of(self, action: str | None) -> Act | None:
        known = self._actions.get(action or "")
        return known.act if known else None

    def rules_of(self, action: str | None) -> ActRules:
        known = self._actions.get(action or "")
        return known.rules if known else NO_ACT

    def asset_of(self, key: str) -> str:
        """A pack names a thing by its key alone."""
        return thing_id(key) if key in self.pack.things else key

    def declared_thing(self, asset: str) -> DeclaredThing | None:
        return self.pack.things.get(thing_key(asset)) if is_thing(asset) and asset.count(":") == 1 else None

    def tick(self, year: int, period: int) -> int:
        return (year - 1) * self.periods + period

    def worth(self, amounts: Mapping[str, int]) -> int:
        total = 0
        for asset, n in amounts.items():
            total += n * self._prices.get(asset, 0)
        return total

    def price(self, asset: str) -> int:
        if is_thing(asset):
            return declared.price if (declared := self.declared_thing(asset)) else 0
        return 1 if asset == self.money else self.assets[asset].price

    def asking_price(self, asset: str, amount: int) -> int:
        """What the market charges, rounded up."""
        return -(-self.price(asset) * amount * (100 + self.pack.rules.markup) // 100)

    def warmth(self, feelings: Mapping[str, int]) -> float:
        """All of a relationship in one figure, from -10 to 10."""
        limits, total = self._limits, 0.0
        for scale, felt in feelings.items():
            total += felt / limits[scale]
        return 10 * total / len(limits)

    def name(self, who: str | None) -> str:
        return self.cast[who].name if who in self.cast else self.words.say("someone")

    def at(self, where: str | None) -> str:
        place = self.pack.places.get(where or "")
        return (place.at or self.words.say("at", place=place.name)) if place else self.words.say("somewhere")

    def label(self, asset: str) -> str:
        if asset in self.assets:
            return self.assets[asset].label or self.assets[asset].name
        if is_thing(asset) and asset.count(":") > 1:
            return asset.split(":", 2)[2]
        pack = self.pack
        named = (
            pack.attributes.get(asset)
            or pack.scales.get(asset)
            or self.standings.get(asset)
            or self.declared_thing(asset)
        )
        return named.name if named else self.words.say(asset if asset in (HEALTH, RANK) else "something")

    def things(self, amounts: Mapping[str, int]) -> str:
        return self.words.listed(self._quantity(asset, n) for asset, n in amounts.items())

    def _quantity(self, asset: str, amount: int) -> str:
        if is_thing(asset):
            return self.label(asset)
        if asset not in self.assets:
            return self.words.say("points", amount=amount, name=self.label(asset))
        known = self.assets[asset]
        return self.words.say("quantity", amount=amount, name=known.one if amount == 1 and known.one else known.name)

    def rank_name(self, rank: int) -> str:
        return self.pack.ranks[max(0, min(rank, len(self.pack.ranks) - 1))].name

    def date(self, year: int, period: int) -> str:
        return self.words.say("date", year=year, period=self.season(period)) if year else self.words.say("date.opening")

    def season(self, period: int) -> str:
        months, parts = self.pack.calendar.months, self.pack.calendar.parts
        if not months:
            return self.words.say("date.period", period=period)
        month = months[(period - 1) * len(months) // self.periods]
        if not parts or self.periods < len(months) * len(parts):
            return month
        part = parts[(period - 1) * len(months) * len(parts) // self.periods % len(parts)]
        return self.words.say("date.part", month=month, part=part)

    def date_of_tick(self, tick: int) -> str:
        year, period = divmod(tick - 1, self.periods)
        return self.date(year + 1, period + 1)
