"""How much a file may hold. Depth, values and text are counted with every alias expanded."""

MAX_BYTES = 512 * 1024
MAX_DEPTH = 20
MAX_ALIASES = 1_000
MAX_VALUES = 50_000
MAX_EXPANDED_TEXT = 1_000_000
MAX_PROBLEMS = 500
