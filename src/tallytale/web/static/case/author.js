// The author's view: who knows what, the ladders, and how each reply came about.

import { capitalised, h } from "../dom.js";
import { t } from "../words.js";
import { sorted } from "./ending.js";
import { empty, heading, stamp, whenFetched, written } from "./pieces.js";

export function authorsView(game) {
  return h(
    "section",
    { class: "case-author" },
    heading(t("case.tab.author")),
    h("p", { class: "faded" }, t("case.author.about")),
    whenFetched(game, "author", game.board.turn, ({ table, inconsistencies, traces }) => [
      h("h3", {}, t("case.author.table")),
      whoKnowsWhat(game, table),
      h("h3", {}, t("case.author.ladders")),
      ladders(game, table),
      h("h3", {}, t("case.author.traces")),
      replies(game, traces),
      sorted(game, inconsistencies),
    ]),
  );
}

function code(text) {
  return h("code", {}, text);
}

function anyOf(entries) {
  return entries.map((clues, index) => [index > 0 && t("case.or"), code(clues.join(" + "))]);
}

function stateStamp(state) {
  return stamp(state, t(`case.state.${state}`));
}

// A trace's state is the one that the file declares, which an admission or a correction leaves as it was.
function stanceStamp({ stance, state }) {
  const colour = { truth: "known", lie: "concealed", refusal: "concealed", mistake: "believes" }[stance] ?? "unknown";
  const told = { "truth concealed": "admission", "truth believes": "correction", "ignorance concealed": "silence" };
  return stamp(colour, t(`case.stance.${told[`${stance} ${state}`] ?? stance}`));
}

function whoKnowsWhat(game, table) {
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
  const columns = [t("case.author.fact"), ...suspects.map(({ name }) => written(game, "span", {}, name))];
  return h(
    "div",
    { id: "case-table", role: "region", tabindex: 0, "aria-label": t("case.author.table") },
    h(
      "table",
      {},
      h("thead", {}, h("tr", {}, columns.map((name) => h("th", { scope: "col" }, name)))),
      h("tbody", {}, table.map(row)),
    ),
  );
}

function cell(game, { state, says, corrected_by: corrections, heard_from: teller }) {
  return h(
    "td",
    { "data-state": state },
    stateStamp(state),
    says && written(game, "p", {}, says),
    teller && h("p", {}, t("case.author.heard_from"), code(teller)),
    corrections.length > 0 && h("p", {}, t("case.author.corrected_by"), anyOf(corrections.map((clue) => [clue]))),
  );
}

function ladders(game, table) {
  const rung = ({ id, claim, break_by: entries, gives_way_at: pressure }) =>
    h(
      "li",
      {},
      written(game, "q", {}, claim),
      h("small", {}, code(id), " · ", t("case.author.broken_by"), anyOf(entries), " · ", t("case.author.gives_way", { pressure })),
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

function replies(game, traces) {
  const spoken = traces.filter((trace) => trace.source && trace.reply).reverse();
  const row = (trace) => {
    const name = game.board.suspects.find(({ id }) => id === trace.suspect).name;
    const figures = t("case.author.figures", { pressure: trace.pressure ?? 0, calls: trace.calls ?? 0 });
    return h(
      "details",
      {},
      h(
        "summary",
        {},
        h("span", { class: "case-number" }, trace.turn),
        " ",
        written(game, "strong", {}, name),
        " ",
        (trace.text || trace.items) && written(game, "em", {}, trace.text ?? trace.items.join(", "), " → "),
        written(game, "q", {}, trace.reply),
        h(
          "small",
          {},
          trace.stance && stanceStamp(trace),
          [...(trace.facts ?? []), trace.lie].filter(Boolean).map(code),
          trace.cornered && stamp("contradicted", t("case.author.cornered")),
          h("span", {}, figures, " · ", t(`case.source.${trace.trouble ? "failed" : trace.source}`)),
        ),
      ),
      h("pre", {}, JSON.stringify(trace, null, 2)),
    );
  };
  return spoken.length > 0 ? h("div", { class: "case-traces" }, spoken.map(row)) : empty(t("case.author.no_traces"));
}
