// The end of a case, and the sorting of lies from honest mistakes.

import { capitalised, h } from "../dom.js";
import { t } from "../words.js";
import { empty, heading, label, listed, written } from "./pieces.js";

export function ending(game) {
  const { solved, culprit, proof, answers, confession, epilogue, untruths, moves, hints } = game.board.ending;
  const finding = (term, ...children) => [h("dt", {}, term), h("dd", {}, children)];
  return h(
    "section",
    { class: "case-paper case-ending", "data-solved": solved },
    heading(t(solved ? "case.ending.solved" : "case.ending.lost")),
    h(
      "dl",
      { class: "case-findings" },
      finding(t("case.ending.culprit"), written(game, "strong", {}, culprit)),
      finding(t("case.ending.proof"), listed(game, proof)),
      Object.entries(answers).map(([ask, answer]) => finding(written(game, "span", {}, ask), written(game, "span", {}, answer))),
      finding(t("case.ending.effort"), t("case.ending.count", { moves, hints })),
    ),
    confession && written(game, "blockquote", { class: "story" }, confession),
    epilogue && written(game, "p", { class: "story" }, epilogue),
    sorted(game, untruths),
    h("a", { class: "button", href: "#/" }, t("case.ending.another")),
  );
}

export function sorted(game, untruths) {
  const column = (cause) => {
    const found = untruths.filter((each) => each.cause === cause);
    if (cause === "defect" && found.length === 0) return null;
    return h(
      "section",
      { "data-cause": cause },
      h("h3", {}, t(`case.ending.${cause}`)),
      found.length > 0 ? h("ul", {}, found.map((each) => untruth(game, each))) : empty(t("case.ending.none")),
    );
  };
  return h("div", { class: "case-untruths" }, ["lie", "mistake", "defect"].map(column));
}

function untruth(game, { name, said, truth, shown_up_by: clues, against }) {
  const detail = (key, content) => [label(t(key), "dt"), h("dd", {}, content)];
  const cited = (ref) => `${ref} ${game.board.notes.find((note) => note.ref === ref).name}`;
  return h(
    "li",
    {},
    written(game, "strong", {}, name),
    written(game, "q", {}, said),
    h(
      "dl",
      {},
      detail("case.ending.truth", written(game, "span", {}, truth)),
      clues.length > 0 && detail("case.ending.shown_up", listed(game, clues.with(0, capitalised(clues[0])), t("case.or"))),
      against.length > 0 && detail("case.ending.against", listed(game, against.map(cited))),
    ),
  );
}
