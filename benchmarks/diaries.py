"""How many of a year's diary sentences, all characters together, have been written before in that year.

Numbers are masked, and nothing else is. The year is the third, when the first page's novelty is long past.

python -m benchmarks.diaries [SEEDS [FOLDER]]
"""

import re
import sys
from collections.abc import Iterable
from statistics import mean

from benchmarks.kept_runs import kept_run
from tallytale.world.setting.records import Diary

YEAR = 3
_NUMBER = re.compile(r"[\d零〇一二两三四五六七八九十百千万]+")
_SENTENCE = re.compile(r"[^.!?\u3002\uff01\uff1f]*\w[^.!?\u3002\uff01\uff1f]*")


def sentences_of(texts: Iterable[str]) -> list[str]:
    return [each.strip() for text in texts for each in _SENTENCE.findall(_NUMBER.sub("#", text))]


def repeated(sentences: list[str]) -> float:
    return 1 - len(set(sentences)) / len(sentences)


def diaries_of(pack: str, seed: int, folder: str | None) -> list[str]:
    with kept_run(pack, seed, folder) as run:
        return [diary.text for diary in run.read(Diary) if diary.year == YEAR]


if __name__ == "__main__":
    seeds = range(1, int(sys.argv[1]) + 1 if len(sys.argv) > 1 else 21)
    for pack in ("harbour", "sect", "office"):
        years = [diaries_of(pack, seed, next(iter(sys.argv[2:]), None)) for seed in seeds]
        shares = [repeated(sentences_of(year)) for year in years]
        length = mean(len(sentences_of(year)) / len(year) for year in years)
        print(f"{pack}: {mean(shares):.1%} repeated, {max(shares):.1%} at worst; {length:.1f} sentences in an entry")
