// How each reply came about, for the author: what was asked, what it was taken for, and the lines that it drew on.

import { capitalised, h } from "../dom.js";
import { t } from "../words.js";
import { code, empty, stamp, written } from "./pieces.js";

const COLOURS = { truth: "known", lie: "concealed", refusal: "concealed", mistake: "believes" };
// An answer's state is the one that the file declares, which an admission or a correction leaves as it was.
const TOLD = { "truth concealed": "admission", "truth believes": "correction", "ignorance concealed": "silence" };

export function replies(game, traces) {
  const spoken = traces.filter((trace) => trace.source && trace.reply).reverse();
  if (spoken.length === 0) return empty(t("case.author.no_traces"));
  return h("div", { id: "case-traces", class: "case-traces", "data-keeps-scroll": true }, spoken.map((trace) => row(game, trace)));
}

function stance({ fact, stance, state, lie }) {
  const told = stamp(COLOURS[stance] ?? "unknown", t(`case.stance.${TOLD[`${stance} ${state}`] ?? stance}`));
  return h("span", {}, told, [fact, lie].filter(Boolean).map((id) => [" ", code(id)]));
}

function row(game, trace) {
  const { name, question, items = [] } = game.events[trace.turn - 1] ?? {};
  const figures = t("case.author.figures", { pressure: trace.pressure ?? 0, calls: trace.calls ?? 0 });
  const drawnOn = (trace.lines ?? []).map((line) => written(game, "q", {}, line));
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
      written(game, "span", { class: "case-asked" }, [question, ...items].filter(Boolean).map(capitalised).join(" · ")),
      " → ",
      written(game, "q", {}, trace.reply),
      h(
        "small",
        {},
        trace.purpose && h("span", { class: "case-purpose" }, t("case.author.purpose"), t(`case.purpose.${trace.purpose}`)),
        trace.answers?.map(stance),
        trace.cornered && stamp("contradicted", t("case.author.cornered")),
        h("span", {}, figures, " · ", t(`case.source.${trace.trouble ? "failed" : trace.source}`)),
      ),
      drawnOn.length > 0 && h("small", { class: "case-drawn-on" }, t("case.author.drawn_on"), drawnOn),
    ),
    h("pre", {}, JSON.stringify(trace, null, 2)),
  );
}
