"""The names by which a seat speaks of people, things and secrets, made only from what its character knows."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from tallytale.errors import BadInput
from tallytale.files.wording import closest, excerpt, printable
from tallytale.language import Phrasebook
from tallytale.ledger.claims import Claim, ClaimKind
from tallytale.ledger.entries import Amounts, is_thing
from tallytale.world.minds.learning import secrets_held
from tallytale.world.modelled.describing import things_known
from tallytale.world.modelled.shapes import claim_kinds, thing
from tallytale.world.runs.seating import Summons
from tallytale.world.seats.second_person import to_you
from tallytale.world.seats.shape import Named, Vocabulary
from tallytale.world.setting.setting import Setting
from tallytale.world.setting.wording import describe_claim
from tallytale.world.state.views import View

MOST_PEOPLE = 40
_CHOICES_TOLD = 16


@cache
def seat_words(language: str) -> Phrasebook:
    return Phrasebook(language, "seat")


def addressed(setting: Setting, who: str, text: str) -> str:
    """The engine's words about a character, as said to its player."""
    return to_you(seat_words(setting.pack.language), setting.name(who), text)


class Naming:
    """`about` is everyone who takes part in the period."""

    def __init__(self, view: View, about: Sequence[str], summons: Summons | None = None) -> None:
        self.view, self.setting = view, view.setting
        self.words = seat_words(view.setting.pack.language)
        talk = summons.conversation if summons else None
        self.about = [who for who in about if who != view.who]
        nearest = dict.fromkeys((*(talk.scene.members if talk else ()), *view.circle, *self.about[:MOST_PEOPLE]))
        self.people = sorted((who for who in nearest if who != view.who), key=self.setting.position.__getitem__)
        offers = [line.offer for line in talk.lines if line.offer] if talk else []
        offered = (asset for terms in offers for asset in terms.gives | terms.returns | terms.pledge)
        things = dict.fromkeys((*things_known(view), *filter(is_thing, offered)))
        self.things = _numbered((self._handle(each), each) for each in things)
        self.secrets = _numbered((lore.claim.actor or "", key) for key, lore in secrets_held(view.mind.lore).items())
        self._alias = {key: alias for alias, key in (*self.things.items(), *self.secrets.items())}

    def _handle(self, asset: str) -> str:
        return asset.split(":")[1] if self.setting.declared_thing(asset) else self.setting.label(asset)

    def to_you(self, text: str) -> str:
        return addressed(self.setting, self.view.who, text)

    def alias(self, key: str) -> str:
        return self._alias.get(key, key)

    def aliased(self, amounts: Amounts) -> Amounts:
        return {self.alias(asset): amount for asset, amount in amounts.items()}

    def sayable(self, claim: Claim) -> dict[str, object]:
        """The claim as a move would give it."""
        item = claim.asset and self.alias(claim.asset)
        fields = {"actor": claim.actor, "target": claim.target, "item": item, "amount": claim.amount}
        return {"kind": claim.kind.value} | {name: value for name, value in fields.items() if value is not None}

    def vocabulary(self) -> Vocabulary:
        setting, pack, held = self.setting, self.setting.pack, secrets_held(self.view.mind.lore)
        priced = (Named(key, setting.label(key), self._price(key)) for key in setting.assets)
        return Vocabulary(
            [Named(who, setting.name(who), setting.cast[who].role) for who in self.people],
            [Named(key, site.name) for key, site in pack.places.items()],
            [*priced, *(Named(alias, setting.label(key)) for alias, key in self.things.items())],
            [Named(alias, describe_claim(setting, held[key].claim)) for alias, key in self.secrets.items()],
            [Named(key, each.name) for key, each in pack.standings.items()],
            [Named(kind.value, self.words.say(f"claim.{kind}")) for kind in self.claim_kinds()],
        )

    def claim_kinds(self) -> list[ClaimKind]:
        return [kind for kind in claim_kinds(self.setting) if f"claim.{kind}" in self.words]

    def _price(self, asset: str) -> str:
        money, price = self.setting.money, self.setting.price(asset)
        return "" if asset == money else self.words.say("price", things=self.setting.things({money: price}))

    def refusal(self, key: str, **values: object) -> BadInput:
        return BadInput(self.words.say(f"refuse.{key}", **values))

    def unknown(self, what: str, given: str, choices: Iterable[str]) -> BadInput:
        choices = list(choices)
        hint, said = closest(given, choices), printable(excerpt(given))
        listed = self.words.say("comma").join(choices[:_CHOICES_TOLD]) or self.words.say("none")
        advice = self.words.say("refuse.hint", hint=hint) if hint else self.words.say("refuse.choices", choices=listed)
        return BadInput(self.setting.words.sentences([self.words.say(f"refuse.no_{what}", given=said), advice]))

    def person(self, given: str, among: Sequence[str] | None = None) -> str:
        """Anyone who was ever in the cast may be spoken of."""
        who = self.view.who if given.casefold() in self.words.variants("me") else self.setting.identify(given)
        if who is None:
            raise self.unknown("person", given, self.people if among is None else among)
        if among is not None and who not in among:
            why = "self" if who == self.view.who else "out_of_reach" if who in self.about else "away"
            raise self.refusal(why, name=self.setting.name(who))
        return who

    def place(self, given: str) -> str:
        places = self.setting.pack.places
        return self.one("place", given, {key: site.name for key, site in places.items()})

    def one(self, what: str, given: str, named: Mapping[str, str]) -> str:
        """The id, among `named`, that an id or a name stands for."""
        fitting = (key for key, name in named.items() if given.casefold() in (key.casefold(), name.casefold()))
        if found := given if given in named else next(fitting, None):
            return found
        raise self.unknown(what, given, named)

    def item(self, given: str) -> str:
        """Money, goods or a thing that the character knows of."""
        found = self.things.get(given) or thing(self.setting, given, self.things.values())
        is_named = found in self.things.values() and (given in self.things or not _is_an_id(given, found or ""))
        if found and (found in self.setting.assets or is_named):
            return found
        raise self.unknown("item", given, [*self.setting.assets, *self.things])

    def secret(self, given: str) -> str:
        owner = self.view.who if given.casefold() in self.words.variants("me") else self.setting.identify(given)
        if key := self.secrets.get(given) or self.secrets.get(owner or ""):
            return key
        raise self.unknown("secret", given, self.secrets)


def _is_an_id(given: str, asset: str) -> bool:
    """A thing made in play has the id of its transaction, which a seat could otherwise find by trying."""
    return asset.count(":") > 1 and given.casefold() in (asset.casefold(), asset.split(":")[1].casefold())


def _numbered(named: Iterable[tuple[str, str]]) -> dict[str, str]:
    """A second of the same name gets a number."""
    keys: dict[str, str] = {}
    for name, key in named:
        names = (name, *(f"{name}-{number}" for number in range(2, len(keys) + 2)))
        keys[next(each for each in names if each not in keys)] = key
    return keys
