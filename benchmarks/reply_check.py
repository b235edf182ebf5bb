"""How well `check_reply` tells replies that add only manner from those that add, negate or alter something.

    python -m benchmarks.reply_check [--misses] [--held-out] [--begin begin_dev_wow.tsv]

The replies under data/replies are model-written and model-labelled. The check was developed on those in dev. Of those
in blind, which --held-out adds, only totals are ever printed.

BEGIN is by Dziri, Rashkin, Linzen and Reitter (2022), on Wizard of Wikipedia by Dinan and others (CC BY 4.0), and is
not shipped here. The check was developed on its even rows. Rows labelled "Generic" are left out, because they assert
nothing and so belong to neither class.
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
        for label in ("manner", *FAULTS)
        for reply in group.get(label, "").splitlines()
    ]


def measure_replies(folder, language, show_misses):
    rows = replies_in(folder, language)
    if not rows:
        print(f"{folder} {language}: there are no replies in data/replies/{folder}")
        return
    check_reply("", [], language)
    for mode in ("must_say and question", "sayable and question", "sayable alone"):
        right = {label: [] for label in ("manner", *FAULTS)}
        seconds = []
        for row in rows:
            must_say = row["line"] if "must_say" in mode else None
            question = row.get("question") if "question" in mode else None
            started = time.perf_counter()
            check = check_reply(row["reply"], [row["line"]], language, must_say=must_say, question=question)
            seconds.append(time.perf_counter() - started)
            right[row["label"]].append(check.ok == (row["label"] == "manner"))
            if show_misses and not right[row["label"]][-1]:
                print(f"    {row['label']}: {row['reply']} {check.unsupported} {check.missing}")
        print(
            f"{folder} {language}, {mode}: stops {share([each for label in FAULTS for each in right[label]])},",
            f"passes {share(right['manner'])};",
            ", ".join(f"{label} {sum(right[label])}/{len(right[label])}" for label in FAULTS) + ";",
            f"median {statistics.median(seconds) * 1000:.2f} ms,",
            f"99th percentile {statistics.quantiles(seconds, n=100)[-1] * 1000:.2f} ms",
        )


def measure_begin(path, show_misses):
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    for name, part in (("even rows", rows[::2]), ("odd rows", rows[1::2]), ("all rows", rows)):
        right = {"Fully attributable": [], "Not fully attributable": []}
        for row in part:
            label = row["begin_label"].strip()
            if label in right:
                check = check_reply(row["response"], [row["knowledge"]])
                right[label].append(check.ok == (label == "Fully attributable"))
                if show_misses and name == "even rows" and not right[label][-1]:
                    print(f"    {label}: {row['response']} {check.unsupported}")
        stops, passes = share(right["Not fully attributable"]), share(right["Fully attributable"])
        print(f"BEGIN, {name}: stops {stops}, passes {passes}")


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
