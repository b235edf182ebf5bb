// The notebook and the timeline.

import { capitalised, h } from "../dom.js";
import { t } from "../words.js";
import { empty, exhibitCard, heading, noteCard, written } from "./pieces.js";

const GROUPINGS = { speaker: (note) => note.name, topic: (note) => note.topic };

export function notebook(game) {
  const { notes } = game.board;
  const grouping = game.desk.grouping ?? "speaker";
  const groupOf = GROUPINGS[grouping];
  const choice = (by) => {
    const id = `case-by-${by}`;
    const onclick = () => game.change({ grouping: by }, id);
    return h("button", { id, "aria-pressed": String(by === grouping), onclick }, t(`case.notebook.by_${by}`));
  };
  const row = (name) =>
    shelf(game, capitalised(name), notes.filter((note) => groupOf(note) === name).map((note) => noteCard(game, note)));
  return h(
    "section",
    { class: "case-record", "data-grouping": grouping },
    h(
      "div",
      { class: "case-card-head" },
      heading(t("case.tab.notebook")),
      notes.length > 0 && h("div", { class: "case-switch" }, Object.keys(GROUPINGS).map(choice)),
    ),
    notes.length > 0 ? [...new Set(notes.map(groupOf))].map(row) : empty(t("case.tray.no_notes")),
  );
}

export function timeline(game) {
  const { timeline: moments, notes, evidence } = game.board;
  const card = (ref) => {
    const note = notes.find((each) => each.ref === ref);
    return note ? noteCard(game, note) : exhibitCard(game, evidence.find((each) => each.ref === ref));
  };
  return h(
    "section",
    { class: "case-record case-timeline" },
    heading(t("case.tab.timeline")),
    moments.length > 0
      ? [h("p", { class: "faded" }, t("case.timeline.about")), moments.map((each) => shelf(game, each.when, each.items.map(card)))]
      : empty(t("case.timeline.empty")),
  );
}

function shelf(game, title, cards) {
  return h("div", { class: "case-shelf" }, written(game, "h3", {}, title), h("ul", { class: "case-cards" }, cards));
}
