// Small things that several panels draw.

import { capitalised, h, link } from "../dom.js";
import { t } from "../words.js";

// An element that holds the case's own words, which may not be in the language of the page.
export function written(game, tag, attributes, ...children) {
  return h(tag, { lang: game.board.language, ...attributes }, children);
}

// A link to the run that the game was made from, for those who may read runs.
export function wayBack({ board: { source }, server }, words) {
  if (!source || !server.runs) return null;
  return h("a", { class: "case-way-back", href: link("runs", source.run, "chronicle", source.year) }, t(words, source));
}

export function heading(...children) {
  return h("h2", { id: "case-heading", tabindex: -1 }, children);
}

export function label(text, tag = "h3") {
  return h(tag, { class: "case-label" }, text);
}

export function empty(text) {
  return h("p", { class: "case-empty" }, text);
}

export function code(text) {
  return h("code", {}, text);
}

export function listed(game, names, separator = t("case.comma")) {
  return names.map((name, index) => [index > 0 && separator, written(game, "span", {}, name)]);
}

export function stamp(kind, text) {
  return h("span", { class: `case-stamp case-${kind}` }, text);
}

// It stays in the tab order while a move is on its way, so that the focus is not lost.
export function moveButton(game, attributes, ...children) {
  return h("button", { "aria-disabled": game.pending && "true", disabled: game.isOver, ...attributes }, children);
}

export function exhibitCard(game, exhibit, action) {
  return h(
    "li",
    { class: "case-exhibit" },
    h("div", { class: "case-card-head" }, written(game, "strong", {}, capitalised(exhibit.name)), action),
    written(game, "p", {}, exhibit.text),
    exhibit.found_in && written(game, "small", {}, capitalised(exhibit.found_in)),
    exhibit.given_by && h("small", {}, t("case.tray.given_by", { name: exhibit.given_by })),
  );
}

export function noteCard(game, note, action) {
  const number = h("span", { class: "case-number" }, note.ref);
  return h(
    "li",
    { class: "case-note", "data-mark": note.mark },
    h("div", { class: "case-card-head" }, h("span", {}, number, " ", written(game, "strong", {}, note.name)), action),
    written(game, "q", {}, note.text),
    details(game, note.details.map(({ question, answer }) => [question, answer])),
    written(game, "small", {}, capitalised(note.topic)),
    note.mark && mark(game, note),
  );
}

// Pairs of a question and its answer.
export function details(game, pairs) {
  const pair = ([question, answer]) => [h("dt", {}, question), h("dd", {}, answer)];
  return pairs.length > 0 && written(game, "dl", { class: "case-details" }, pairs.map(pair));
}

function mark(game, note) {
  const cause = note.marked_by.length > 0 && [" ", t("case.mark.by"), listed(game, note.marked_by)];
  return h("p", { class: "case-mark" }, stamp(note.mark, t(`case.mark.${note.mark}`)), cause);
}

// What a move opened up, apart from what was said.
export function leads(game, event) {
  const lead = (key, things = []) =>
    things.length > 0 &&
    h("p", { class: "case-lead" }, t(key), listed(game, things.map((each) => each.name ?? each.text)));
  return [
    event.verb !== "search" && lead("case.lead.found", event.found),
    lead("case.lead.topics", event.new_topics),
    lead("case.lead.places", event.new_places),
    lead("case.lead.revisit", event.worth_revisiting),
  ];
}

export function whenFetched(game, name, version, draw) {
  const { value, error } = game.part(name, version);
  if (value) return draw(value);
  if (!error) return empty(t("case.loading"));
  return h("p", { role: "alert" }, error, " ", h("button", { onclick: () => game.refetch(name) }, t("case.again")));
}
