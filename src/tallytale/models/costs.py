"""What tokens cost."""

from msgspec import Struct


class Prices(Struct, frozen=True):
    """For a million tokens, in any currency."""

    prompt: float
    completion: float
    cached: float

    def cost(self, prompt_tokens: int, completion_tokens: int, cached_tokens: int = 0) -> float:
        read = (prompt_tokens - cached_tokens) * self.prompt + cached_tokens * self.cached
        return (read + completion_tokens * self.completion) / 1_000_000
