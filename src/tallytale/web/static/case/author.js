// The author's view: who knows what, the ladders, and how each reply came about.

import { capitalised, h } from "../dom.js";
import { t } from "../words.js";
import { sorted } from "./ending.js";
import { code, details, empty, heading, stamp, whenFetched, written } from "./pieces.js";
import { replies } from "./traces.js";

export function authorsView(game) {
  return h(
    "section",
    { class: "case-author" },
    heading(t("case.tab.author")),
    h("p", { class: "faded" }, t("case.author.about")),
    whenFetched(game, "author", game.board.turn, ({ table, asides, inconsistencies, traces }) => [
      h("h3", {}, t("case.author.traces")),
      replies(game, traces),
      h("h3", {}, t("case.author.table")),
      whoKnowsWhat(game, table, asides),
      h("h3", {}, t("case.author.ladders")),
      ladders(game, table),
      sorted(game, inconsistencies),
    ]),
  );
}

function anyOf(entries) {
  return entries.map((clues, index) => [index > 0 && t("case.or"), code(clues.join(" + "))]);
}

function stateStamp(state) {
  return stamp(state, t(`case.state.${state}`));
}

function unfolding(game, key, answers) {
  const pairs = Object.entries(answers);
  return pairs.length > 0 && h("details", {}, h("summary", {}, t(key, { count: pairs.length })), details(game, pairs));
}

function detailsOf(game, answers) {
  return unfolding(game, "case.author.details", answers);
}

function whoKnowsWhat(game, table, asides) {
  const { suspects } = game.board;
  const row = ({ fact, topic, truth, traces, cites, suspects: cells }) =>
    h(
      "tr",
      {},
      h(
        "th",
        { scope: "row" },
        code(fact),
        " ",
        written(game, "strong", {}, capitalised(topic)),
        written(game, "p", {}, truth),
        traces.length > 0 && h("p", {}, t("case.author.left"), code(traces.join(", "))),
        cites.length > 0 && h("p", {}, t("case.author.cites"), code(cites.join(", "))),
      ),
      suspects.map(({ id }) => cell(game, cells[id])),
    );
  const asidesRow = h(
    "tr",
    { id: "case-asides" },
    h("th", { scope: "row" }, h("strong", {}, t("case.author.asides")), h("p", {}, t("case.author.asides_about"))),
    suspects.map(({ id }) => h("td", {}, unfolding(game, "case.author.asides_count", asides[id]))),
  );
  const columns = [t("case.author.fact"), ...suspects.map(({ name }) => written(game, "span", {}, name))];
  return h(
    "div",
    { id: "case-table", role: "region", tabindex: 0, "aria-label": t("case.author.table") },
    h(
      "table",
      {},
      h("thead", {}, h("tr", {}, columns.map((name) => h("th", { scope: "col" }, name)))),
      h("tbody", {}, table.map(row), asidesRow),
    ),
  );
}

function cell(game, belief) {
  const { state, says, lies, corrected_by: corrections, corrected_says: corrected, heard_from: teller } = belief;
  const line = (text, answers, stance) =>
    text && [h("p", {}, stance && [h("b", {}, t(`case.stance.${stance}`)), " "], written(game, "span", {}, text)), detailsOf(game, answers)];
  const last = lies.length > 0 ? "admission" : state === "concealed" && "refusal";
  return h(
    "td",
    { "data-state": state },
    stateStamp(state),
    lies.map((rung) => line(rung.claim, rung.details, rung.id ? "lie" : "refusal")),
    line(says, belief.details, last),
    teller && h("p", {}, t("case.author.heard_from"), code(teller)),
    corrections.length > 0 && h("p", {}, t("case.author.corrected_by"), anyOf(corrections.map((clue) => [clue]))),
    line(corrected, belief.corrected_details, "correction"),
  );
}

function ladders(game, table) {
  const rung = ({ id, claim, break_by: entries, gives_way_at: pressure }) =>
    h(
      "li",
      { "data-silence": !id },
      written(game, "q", {}, claim),
      h(
        "small",
        {},
        id ? code(id) : t("case.author.silence"),
        [" · ", t("case.author.broken_by"), anyOf(entries), " · ", t("case.author.gives_way", { pressure })],
      ),
    );
  const ladder = (name, topic, { lies, says }) =>
    h(
      "li",
      {},
      written(game, "strong", {}, name, " · ", topic),
      h("ol", {}, lies.map(rung), h("li", {}, written(game, "q", {}, says), h("small", {}, t("case.author.admission")))),
    );
  const found = game.board.suspects.flatMap(({ id, name }) =>
    table.filter((row) => row.suspects[id].lies.length > 0).map((row) => ladder(name, row.topic, row.suspects[id])),
  );
  return found.length > 0 ? h("ul", { class: "case-ladders" }, found) : empty(t("case.author.no_ladders"));
}
