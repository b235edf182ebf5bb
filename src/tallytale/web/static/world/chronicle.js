// A year's weightiest happenings, and whose stories of it the ledger does not bear out.

import { h } from "../dom.js";
import { t } from "../words.js";
import { daybook, nothing, number, person } from "./parts.js";
import { tallies } from "./people.js";

const NAMES_IN_THE_MARGIN = 6;

export async function chronicle(run) {
  const year = await run.read("years", run.year);
  const foremost = (list, score) => list.toSorted((a, b) => score(b) - score(a));
  const unbacked = (each) => year.told[each.id].subjective;
  const tellers = foremost(year.standings.filter(unbacked), unbacked);
  const richest = foremost(
    year.standings.filter((each) => each.alive),
    (each) => each.wealth,
  );
  const listing = (heading, list, figure) =>
    list.length > 0 && [
      h("h3", {}, heading),
      h(
        "ul",
        { class: "w-figures" },
        list.slice(0, NAMES_IN_THE_MARGIN).map((each) => h("li", {}, person(run, each.id), figure(each))),
      ),
      list.length > NAMES_IN_THE_MARGIN &&
        h("p", { class: "faded" }, t("world.more", { count: list.length - NAMES_IN_THE_MARGIN })),
    ];
  return h(
    "div",
    { class: "w-with-margin" },
    h(
      "section",
      {},
      h("h2", {}, t(year.has_ended ? "world.chronicle" : "world.chronicle.so_far", year)),
      h("p", { class: "faded" }, t("world.chronicle.about")),
      year.chronicle.length ? daybook(run, year.chronicle) : nothing(t("world.chronicle.quiet")),
      year.chronicle.length < year.noteworthy &&
        h("p", { class: "faded" }, t("world.chronicle.some", { shown: year.chronicle.length, all: year.noteworthy })),
    ),
    h(
      "aside",
      {},
      h("p", { class: "story w-setting", lang: run.lang }, run.setting.text),
      listing(t("world.chronicle.tellers"), tellers, (each) => tallies(year.told[each.id])),
      listing(t("world.chronicle.richest"), richest, (each) => h("span", {}, number(each.wealth))),
    ),
  );
}
