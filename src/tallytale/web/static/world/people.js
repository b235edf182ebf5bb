// Everyone, here or gone, as they stand in a year.

import { h } from "../dom.js";
import { t } from "../words.js";
import { comingAndGoing, figures, person } from "./parts.js";

const FEW = 24;

// A stroke for each life event. Those without a record lean, so that colour is not the only sign.
export function tallies(told) {
  const strokes = (count, tone) => Array.from({ length: count }, () => h("i", { class: `w-${tone}` }));
  const label = t("world.people.told", told);
  const attributes = { class: "w-tallies", role: "img", "aria-label": label, title: label };
  return h("span", attributes, strokes(told.objective, "true"), strokes(told.subjective, "false"));
}

export async function people(run) {
  const year = await run.read("years", run.year);
  const entry = (each) =>
    h(
      "li",
      { class: !each.alive && "w-dead" },
      h("h3", {}, person(run, each.id), tallies(year.told[each.id])),
      h("p", { lang: run.lang }, each.role),
      h(
        "p",
        { class: "faded" },
        h("span", { lang: run.lang }, each.rank_name),
        each.alive && ` · ${figures(each)}`,
        comingAndGoing(run, each.id),
      ),
      each.standings.map((held) => h("p", { class: "faded", lang: run.lang }, held)),
    );
  const lastSeen = (each) => run.memberOf(each.id)?.gone ?? run.year;
  const here = year.standings.filter((each) => each.alive).map(entry);
  const gone = year.standings
    .filter((each) => !each.alive)
    .sort((a, b) => lastSeen(b) - lastSeen(a))
    .map(entry);
  const entries = [...here, ...gone];
  const oninput = ({ target }) => {
    for (const each of entries) each.hidden = !each.textContent.toLowerCase().includes(target.value.toLowerCase());
  };
  return [
    h("h2", {}, t("world.people", year)),
    h("p", { class: "faded" }, t("world.people.about")),
    entries.length > FEW &&
      h("label", { class: "w-chooser" }, t("world.people.find"), h("input", { id: "find", type: "search", oninput })),
    h("ul", { class: "w-roster" }, here),
    gone.length > 0 && [h("h3", { class: "w-gone" }, t("world.people.gone")), h("ul", { class: "w-roster" }, gone)],
  ];
}
