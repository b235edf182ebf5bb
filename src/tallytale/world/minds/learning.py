"""How records change what each character holds. Only what a character perceived or was told gets in."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from tallytale.knowledge import lore
from tallytale.knowledge.beliefs import Origin, State
from tallytale.knowledge.lore import Lore, Matter, Telling
from tallytale.ledger.claims import Claim, ClaimKind
from tallytale.ledger.entries import FavourKind, Kind, Thing, Trace, Transaction, character
from tallytale.world.minds.deeds import WRONGS, first_hand, of_a_secret, proved_by, rules_out
from tallytale.world.setting.records import Assertion
from tallytale.world.setting.setting import Setting


def with_own_secrets(setting: Setting, held: list[Lore], who: str) -> list[Lore]:
    """A mind that was stored before secrets were facts lacks them too."""
    known = {each.matter.transaction for each in held}
    lacking = (secret for secret in setting.secrets_of(who) if secret.id not in known)
    return [*(of_a_secret(secret.claim, State.CONCEALED, Origin.DONE) for secret in lacking), *held]


def secrets_held(held: Sequence[Lore]) -> dict[str, Lore]:
    """By id: its own, and those that it knows or has been told."""
    return {each.claim.asset or "": each for each in held if each.claim.kind is ClaimKind.SECRET}


def within_knowledge(held: Sequence[Lore], claim: Claim) -> Claim:
    """Nobody can tell a secret by guessing its id. Such a claim says only that there is something to hide."""
    if claim.kind is not ClaimKind.SECRET:
        return claim
    secrets = secrets_held(held)
    meant = secrets.get(claim.asset or "") or next(
        (each for each in reversed(secrets.values()) if each.claim.actor == claim.actor), None
    )
    return meant.claim if meant else Claim(ClaimKind.SECRET, claim.actor)


def from_entry(
    setting: Setting, held: list[Lore], entry: Transaction, who: str, things: Mapping[str, Thing]
) -> list[Lore]:
    if entry.kind in (*WRONGS, Kind.EXTORT) and (seen := first_hand(entry, who)):
        held = lore.learn(held, seen)
    if entry.word:
        return _from_word(held, entry.word, entry, who)
    for favour in entry.favours:
        if favour.kind is FavourKind.SECRET and who != favour.by and who in (entry.actor, entry.target):
            held = lore.learn(held, of_a_secret(setting.secrets[favour.about or ""].claim, State.KNOWN, Origin.HEARD))
    if things and entry.postings and entry.seen_by(who):
        for asset in entry.received(character(who)):
            held = from_thing(setting, held, things[asset], entry, who) if asset in things else held
    return from_trace(setting, held, entry.found, who) if entry.found and entry.seen_by(who) else held


def _from_word(held: list[Lore], word: Claim, entry: Transaction, who: str) -> list[Lore]:
    """Word with no teller is taken in by all but those who would know better."""
    if word.kind is ClaimKind.SECRET:
        is_own = who == word.actor
        return (
            lore.admit(held, word.asset) if is_own else lore.learn(held, of_a_secret(word, State.KNOWN, Origin.HEARD))
        )
    grounds = lore.grounds_for(held, word)
    if who == word.actor or (who == word.target and not grounds):
        return held
    matter = grounds.matter if grounds and grounds.matter.transaction else Matter(entry.year, entry.period)
    return lore.learn(held, Lore(word, State.BELIEVES, matter, Origin.HEARD))


def from_thing(setting: Setting, held: list[Lore], thing: Thing, entry: Transaction, who: str) -> list[Lore]:
    """A forgery convinces anyone who does not know better."""
    if thing.trace:
        return from_trace(setting, held, thing.trace, who)
    if thing.shows is None or who in (thing.forger, thing.shows.actor):
        return held
    grounds = lore.grounds_for(held, thing.shows)
    matter = grounds.matter if grounds else Matter(entry.year, entry.period)
    return lore.learn(held, Lore(thing.shows, State.BELIEVES, matter, Origin.SHOWN))


def from_trace(setting: Setting, held: list[Lore], trace: Trace, who: str) -> list[Lore]:
    held = lore.give_up(
        held, lambda each: each.matter.transaction == trace.origin and rules_out(setting, trace, each.claim.actor)
    )
    proved = proved_by(trace)
    return lore.learn(held, proved) if proved and proved.claim.actor != who else held


def from_delusion(held: list[Lore], claim: Claim, year: int, period: int) -> list[Lore]:
    """A subjective memory is a belief. A guess at who did a real deed is a belief about that deed."""
    unsolved = (each for each in reversed(held) if each.claim.actor is None and lore.same_deed(each.claim, claim))
    if claim.kind is ClaimKind.SECRET or any(lore.agrees(each.claim, claim) for each in held):
        return held
    return lore.learn(held, Lore(claim, State.BELIEVES, next((each.matter for each in unsolved), Matter(year, period))))


def from_talk(setting: Setting, held: list[Lore], said: Assertion, who: str) -> list[Lore]:
    is_secret = said.claim.kind is ClaimKind.SECRET
    if who == said.claim.actor:
        return lore.admit(held, said.matter.transaction) if said.exposes else held
    if is_secret and said.claim.asset is None:
        return held
    if is_secret and said.speaker == said.claim.actor and not said.denies:
        return lore.learn(held, of_a_secret(said.claim, State.KNOWN, Origin.HEARD))
    if who in said.believed_by and said.denies:
        return lore.give_up(held, lambda each: lore.agrees(each.claim, said.claim))
    origin = Origin.SHOWN if said.exhibits else Origin.HEARD
    told = Lore(said.claim, State.BELIEVES, said.matter, origin, Telling(said.speaker, said.id, said.rumour))
    if said.proven and (who in said.believed_by or who == said.speaker):
        shown = replace(told, state=State.KNOWN, origin=Origin.SHOWN)
        return lore.learn(held, replace(shown, telling=None) if who == said.speaker else shown)
    if who in said.believed_by and not any(
        lore.agrees(each.claim, said.claim) and each.matter == said.matter for each in held
    ):
        held = lore.learn(held, told)
    for trace in said.shows:
        held = from_trace(setting, held, trace, who)
    return held
