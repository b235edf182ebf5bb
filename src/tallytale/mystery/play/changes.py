"""What a move changed in a game's state, as JSON that is much smaller than the state."""

from typing import Any

import msgspec

# No field or id can be spelled like these.
_BECOMES, _GAINS, _LOSES = "=", "+", "-"

Change = dict[str, Any]


def change_between(before: object, after: object) -> Change:
    if isinstance(before, msgspec.Struct) and isinstance(after, msgspec.Struct):
        before, after = msgspec.structs.asdict(before), msgspec.structs.asdict(after)
    elif not (isinstance(before, dict) and isinstance(after, dict) and before.keys() <= after.keys()):
        if isinstance(before, tuple) and isinstance(after, tuple):
            lost = next(count for count in range(len(before) + 1) if after[: len(before) - count] == before[count:])
            return {_GAINS: after[len(before) - lost :]} | ({_LOSES: lost} if lost else {})
        return {_BECOMES: after}
    return {
        key: change_between(before.get(key), value)
        for key, value in after.items()
        if key not in before or before[key] != value
    }


def with_change(state: Any, change: Change) -> Any:
    """`state` is plain JSON, in which an empty record or list may have been left out."""
    if _BECOMES in change:
        return change[_BECOMES]
    if _GAINS in change:
        return [*(state or ())[change.get(_LOSES, 0) :], *change[_GAINS]]
    state = state or {}
    return state | {key: with_change(state.get(key), inner) for key, inner in change.items()}
