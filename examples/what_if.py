"""What if Wilf Garbutt had come into money? Two histories under the same dice, and a plot of how they part.

pip install pandas matplotlib
python examples/what_if.py [PICTURE]
"""

import sys

import pandas as pd
from matplotlib.figure import Figure

from tallytale import World

WILF, WINDFALL = "wilf-garbutt", 300


def fortunes(world):
    """Everyone's worth after each period, with a column for each character."""
    holdings = pd.DataFrame(world.table("holdings", every="period"))
    return holdings.pivot_table("worth", index="time", columns="character", aggfunc="sum", fill_value=0)


with World.start("harbour", seed=1, years=3) as world, world.run().fork(1, "windfall") as other:
    gift = other.intervene("give", character=WILF, amount=WINDFALL)
    print(f"{gift['date']}: {gift['text']}")
    last_year = other.run().compare(world)["years"][-1]
    print(f"\nIn year {last_year['year']}, only in that history:")
    for happening in last_year["here"]["happenings"]:
        print(" ", happening["text"])
    names = {row["id"]: row["name"] for row in world.table("characters") + other.table("characters")}
    before, after = fortunes(world), fortunes(other)

figure = Figure(figsize=(11, 4.5), layout="constrained")
left, right = figure.subplots(1, 2)
left.plot(after[WILF], color="tab:orange", label=f"with {WINDFALL} shillings after year 1")
left.plot(before[WILF], color="tab:gray", label="as it was")
left.set(title="What Wilf is worth", xlabel="years", ylabel="shillings")
left.legend()
gaps = after.iloc[-1].sub(before.iloc[-1], fill_value=0).sort_values().rename(names)
right.barh(gaps.index, gaps, color=["tab:orange" if gap > 0 else "tab:gray" for gap in gaps])
right.set(title="What it has meant to everyone, by the end", xlabel="shillings more or less")
picture = sys.argv[1] if len(sys.argv) > 1 else "what-if.png"
figure.savefig(picture)
print(f"\nWrote {picture}.")
