"""Saved state as JSON text. Each format is kept for good, so it carries its version."""

from typing import TypeVar

import msgspec

from tallytale.errors import BadInput

FORMAT = 1

T = TypeVar("T", bound=msgspec.Struct)


class _Envelope(msgspec.Struct):
    format: int
    state: msgspec.Raw


def saved(state: object) -> str:
    return msgspec.json.encode(_Envelope(FORMAT, msgspec.Raw(msgspec.json.encode(state)))).decode()


def restored(text: str, shape: type[T]) -> T:
    try:
        envelope = msgspec.json.decode(text, type=_Envelope)
        if envelope.format > FORMAT:
            raise BadInput("This was saved by a newer Tallytale. Upgrade Tallytale to load it.")
        fields = msgspec.json.decode(envelope.state, type=dict[str, msgspec.Raw])
        if not fields.keys() <= set(shape.__struct_fields__):
            raise BadInput(
                "This was saved by something else: a Ledger, a Character and an NPC each load only their own."
            )
        return msgspec.json.decode(envelope.state, type=shape)
    except (msgspec.DecodeError, TypeError, UnicodeError, RecursionError) as error:
        raise BadInput(f"This is not what `save` returned, or it is damaged: {error}.") from None
