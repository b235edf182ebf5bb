"""Who knows each of the cast's secrets, at one moment."""

from msgspec import Struct

from tallytale.world.minds.learning import secrets_held
from tallytale.world.state.world import World


class KeptSecret(Struct, frozen=True):
    character: str
    text: str
    known_by: tuple[str, ...]  # the others who know it, or were told and believe it


def kept_secrets(world: World) -> list[KeptSecret]:
    knowers: dict[str, list[str]] = {}
    for who, mind in world.minds.items():
        for key in secrets_held(mind.lore):
            knowers.setdefault(key, []).append(who)
    return [
        KeptSecret(secret.owner, secret.declared.text, tuple(w for w in knowers.get(key, ()) if w != secret.owner))
        for key, secret in world.setting.secrets.items()
    ]
