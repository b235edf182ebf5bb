"""The time of an NPC's reply with no model, and the memory of a town of NPCs that are all different."""

import argparse
import resource
import statistics
import time
from pathlib import Path

from tallytale import NPC

SHOPKEEPER = Path(__file__).parents[1] / "examples" / "shopkeeper"
TALK = {
    "grub.yaml": (
        "Grub",
        "Hello|Have you seen a ring?|Who took it?|You're lying|What do you sell?|How much is the potion?|I'll take two|"
        "Tell me about the magpie|Is the mill really haunted?|Lovely weather we are having",
    ),
    "grub-zh.yaml": (
        "葛老抠",
        "你好|见过一枚戒指吗？|是谁拿的|你撒谎|你卖什么|药水多少钱|我要两瓶|说说那只喜鹊|磨坊真的闹鬼吗|今天天气不错",
    ),
}


def timed(npc, said, player):
    started = time.perf_counter()
    npc.hear(said, player=player)
    return (time.perf_counter() - started) * 1000


def summary(times):
    return f"median {statistics.median(times):.1f} ms, p95 {statistics.quantiles(times, n=20)[-1]:.1f} ms"


def measure(file, count):
    name, talk = TALK[file][0], TALK[file][1].split("|")
    text = (SHOPKEEPER / file).read_text(encoding="utf-8")
    one = NPC(text)
    first = sum(timed(one, said, "first") for said in talk)
    print(f"{file}: the first {len(talk)} replies, which load the dictionaries, take {first / 1000:.1f} s")
    print("  one NPC, 100 players:", summary([timed(one, said, f"p{n}") for said in talk for n in range(100)]))
    # Each has a name of its own, so no two share the reading of a line, though all share a vocabulary.
    town = [NPC(text.replace(name, f"{name}{n}")) for n in range(count)]
    times = [timed(npc, said, "p") for said in talk[1::2] for npc in town]
    print(f"  {count:,} NPCs, a different one each time:", summary(times))
    print(f"  the whole process at its largest: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--npcs", type=int, default=1000)
    parser.add_argument("--language", choices=["en", "zh"], default="en")
    options = parser.parse_args()
    measure("grub.yaml" if options.language == "en" else "grub-zh.yaml", options.npcs)
