"""How well `check_reply` tells replies that add only manner from those that add, negate or alter something.

    python -m benchmarks.reply_check [--misses] [--held-out] [--begin begin_dev_wow.tsv]

The replies under data/replies are model-written and model-labelled. The check was developed on those in dev. Of those
in blind, which --held-out adds, only totals are ever printed. A `free` reply is a faithful rewording: it need not pass,
but it should be left to a judge and not vetoed.

BEGIN is by Dziri, Rashkin, Linzen and Reitter (2022), on Wizard of Wikipedia by Dinan and others (CC BY 4.0), and is
not shipped here. Rows labelled "Generic" are left out, because they assert nothing and so belong to neither class.
"""

import argparse
import csv
import statistics
import time
from pathlib import Path

from ruamel.yaml import YAML

from tallytale import check_reply

REPLIES = Path(__file__).parent / "data" / "replies"
LANGUAGES = ("en", "zh")
FAULTS = ("adds", "negates", "alters")
FAITHFUL = ("manner", "free")
MODES = ("must_say and question", "sayable and question", "sayable alone")


def share(outcomes):
    return f"{sum(outcomes)}/{len(outcomes)} ({sum(outcomes) / max(len(outcomes), 1):.1%})"


def replies_in(folder, language):
    return [row for path in sorted((REPLIES / folder).glob(f"{language}*.yaml")) for row in replies_of(path)]


def replies_of(path):
    """A file lists single replies, or lines that each have their replies under the labels."""
    data = YAML(typ="base").load(path)
    return data.get("replies") or [
        {"line": group["line"], "question": group["question"], "reply": reply, "label": label}
        for group in data["lines"]
        for label in (*FAITHFUL, *FAULTS)
        for reply in group.get(label, "").splitlines()
    ]


def checked(row, language, mode):
    must_say = row["line"] if "must_say" in mode else None
    question = row.get("question") if "question" in mode else None
    return check_reply(row["reply"], [row["line"]], language, must_say=must_say, question=question)


def is_vetoed(check):
    return not (check.ok or check.doubtful)


def outcomes(rows, checks):
    def of(labels):
        return [check for row, check in zip(rows, checks, strict=True) if row["label"] in labels]

    return {
        "stops": [not check.ok for check in of(FAULTS)],
        "passes": [check.ok for check in of(["manner"])],
        "vetoes bad": [is_vetoed(check) for check in of(FAULTS)],
        "vetoes faithful": [is_vetoed(check) for check in of(FAITHFUL)],
        "vetoes free": [is_vetoed(check) for check in of(["free"])],
    }


def report(title, rows, checks, show_misses):
    print(f"{title}:", ", ".join(f"{name} {share(each)}" for name, each in outcomes(rows, checks).items() if each))
    for row, check in zip(rows, checks, strict=True):
        if show_misses and (check.ok if row["label"] in FAULTS else is_vetoed(check)):
            print(f"    {row['label']}: {row['reply']} {check.unsupported} {check.missing}")


def measure_replies(folder, language, show_misses):
    rows = replies_in(folder, language)
    if not rows:
        print(f"{folder} {language}: there are no replies in data/replies/{folder}")
        return
    checked(rows[0], language, MODES[0])
    for mode in MODES:
        checks, seconds = [], []
        for row in rows:
            started = time.perf_counter()
            checks.append(checked(row, language, mode))
            seconds.append(time.perf_counter() - started)
        report(f"{folder} {language}, {mode}", rows, checks, show_misses)
        slowest = statistics.quantiles(seconds, n=100)[-1]
        print(f"  median {statistics.median(seconds) * 1000:.2f} ms, 99th percentile {slowest * 1000:.2f} ms")


def measure_begin(path, show_misses):
    labels = {"Fully attributable": "manner", "Not fully attributable": "adds"}
    with path.open(encoding="utf-8", newline="") as file:
        rows = [
            {"line": row["knowledge"], "reply": row["response"], "label": labels[label]}
            for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
            if (label := row["begin_label"].strip()) in labels
        ]
    report("BEGIN", rows, [checked(row, "en", "sayable alone") for row in rows], show_misses)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--begin", type=Path, help="the path of begin_dev_wow.tsv")
    parser.add_argument("--held-out", action="store_true", help="also give totals for the blind replies")
    parser.add_argument("--misses", action="store_true", help="print the misses in the development data")
    options = parser.parse_args()
    for language in LANGUAGES:
        measure_replies("dev", language, options.misses)
        if options.held_out:
            measure_replies("blind", language, show_misses=False)
    if options.begin:
        measure_begin(options.begin, options.misses)


if __name__ == "__main__":
    main()
