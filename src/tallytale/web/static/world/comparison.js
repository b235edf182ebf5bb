// Two histories side by side: where they part, what happened in one alone, and where it leaves people.

import { capitalised, fill, h, link } from "../dom.js";
import { t } from "../words.js";
import { chart } from "./fortunes.js";
import { daybook, nothing, number, table } from "./parts.js";

const SIDES = ["here", "there"];
const MOST_PEOPLE = 24;

const note = (key, values) => h("p", { class: "faded" }, t(`world.whatif.${key}`, values));

export function comparison(run, found) {
  if (!found.parting) return nothing(t("world.whatif.same", found));
  // The other run's entries open in its own pages.
  const toFact = (id) => link("runs", found.there, "chronicle", `~${id}`);
  const runs = { here: run, there: { ...run, toFact, openFact: (id) => (location.hash = toFact(id)) } };
  const halves = (content) =>
    h(
      "div",
      { class: "w-halves" },
      SIDES.map((side) =>
        h("section", { class: `w-${side}` }, h("h4", {}, t("world.whatif.only", { name: found[side] })), content(side)),
      ),
    );
  const told = (side, happenings, options) =>
    happenings.length ? daybook(runs[side], happenings, options) : nothing(t("world.whatif.nothing"));
  const causes = (side) => {
    const all = [found.parting[side], ...found[`interventions_${side}`]].filter(Boolean);
    return told(side, [...new Map(all.map((each) => [each.id, each])).values()], { withYears: true });
  };
  const year = (apart) => [
    h("h3", {}, t("world.year", apart)),
    note("counts", { ...found, shared: apart.shared, ours: apart.here.count, theirs: apart.there.count }),
    halves((side) => told(side, apart[side].happenings)),
  ];
  const people = found.years.at(-1).people.toSorted((a, b) => howFar(b) - howFar(a));
  return h(
    "div",
    { class: "w-comparison" },
    h("h3", {}, t("world.whatif.parted", found.parting)),
    !found.same_seed && note("seeds"),
    halves(causes),
    h("div", { class: "w-halves" }, wealth(run, found, people), lots(run, found, people)),
    found.years.filter((each) => each.year >= Math.max(1, found.parting.year)).map(year),
  );
}

function howFar({ here, there }) {
  if (here?.alive !== there?.alive) return Infinity;
  const isRecast = here.rank !== there.rank || String(here.standings) !== String(there.standings);
  return Math.abs(here.wealth - there.wealth) + Number(isRecast);
}

function wealth(run, found, people) {
  const drawn = h("div");
  const draw = ({ id, name }) => {
    const line = (side) => ({
      title: found[side],
      isChosen: side === "here",
      values: found.years.map((year) => {
        const lot = year.people.find((each) => each.id === id && each.name === name)?.[side];
        return lot?.alive ? lot.wealth : null;
      }),
    });
    fill(drawn, chart(found.years, found.years[0], [line("there"), line("here")]));
  };
  const inBoth = people.filter(({ here, there }) => here && there);
  const touched = found.interventions_here.concat(found.interventions_there).flatMap((each) => each.people);
  const first = inBoth.find(({ id }) => id === touched[0]) ?? inBoth[0];
  const choice = h(
    "select",
    { id: "whose", lang: run.lang, onchange: () => draw(inBoth[choice.selectedIndex]) },
    inBoth.map((each) => h("option", { selected: each === first }, each.name)),
  );
  if (!first || found.years.length < 2) return null;
  draw(first);
  return h(
    "figure",
    { class: "sheet" },
    h("figcaption", { class: "w-chooser" }, h("label", { for: "whose" }, t("world.whatif.wealth", run.setting)), choice),
    drawn,
    h(
      "ul",
      { class: "w-key faded" },
      SIDES.map((side) => h("li", { class: `w-${side}` }, h("i"), found[side])),
    ),
  );
}

function lots(run, found, people) {
  const changed = people.filter(howFar);
  const cell = (lot, other) => {
    if (!lot) return t("world.whatif.never_came");
    if (!lot.alive) return t(lot.has_left ? "world.left" : "world.dead");
    const own = lot.standings.filter((each) => !other?.standings.includes(each));
    const marks = [lot.rank !== other?.rank && capitalised(lot.rank), ...own];
    return [number(lot.wealth), marks.filter(Boolean).map((text) => h("small", { lang: run.lang }, text))];
  };
  const row = ({ name, here, there }) => [h("span", { lang: run.lang }, name), cell(here, there), cell(there, here)];
  return h(
    "section",
    {},
    h("h3", {}, t("world.whatif.end", found)),
    note("end.about", { changed: changed.length, all: people.length, money: run.setting.money }),
    table([t("world.days.who"), found.here, found.there], changed.slice(0, MOST_PEOPLE).map(row)),
    changed.length > MOST_PEOPLE && h("p", { class: "faded" }, t("world.more", { count: changed.length - MOST_PEOPLE })),
  );
}
