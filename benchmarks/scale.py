"""How the cost of a run with the built-in cast grows with its cast and its years."""

from benchmarks.measure import cost_of_run


def compare(what, small, large):
    before, after = cost_of_run(*small), cost_of_run(*large)
    print(
        f"Ten times the {what}: {before}, and then {after}; {after.seconds / before.seconds:.1f} times as long",
        flush=True,
    )


if __name__ == "__main__":
    compare("cast (16 to 160, five years)", ("--cast", 16), ("--cast", 160))
    compare("years (5 to 50)", ("--years", 5), ("--years", 50))
    compare("cast (100 to 1,000, one year)", ("--cast", 100, "--years", 1), ("--cast", 1000, "--years", 1))
