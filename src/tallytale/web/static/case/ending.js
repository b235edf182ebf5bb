// The end of a case, and the sorting of lies from honest mistakes.

import { capitalised, h } from "../dom.js";
import { t } from "../words.js";
import { empty, heading, label, listed, stamp, wayBack, written } from "./pieces.js";

export function ending(game) {
  const { solved, culprit, proof, answers, confession, epilogue, untruths, moves, hints, story, tries } = game.board.ending;
  const finding = (term, ...children) => [h("dt", {}, term), h("dd", {}, children)];
  return h(
    "section",
    { class: "case-paper case-ending", "data-solved": solved },
    heading(t(solved ? "case.ending.solved" : "case.ending.lost")),
    !solved && tries.length > 0 && h("div", { class: "case-reason" }, label(t("case.ending.reason")), lacks(game, tries.at(-1))),
    h(
      "dl",
      { class: "case-findings" },
      finding(t("case.ending.culprit"), written(game, "strong", {}, culprit)),
      finding(t(solved ? "case.ending.proof" : "case.ending.missed_proof"), listed(game, proof.map(capitalised), t("case.and"))),
      Object.entries(answers).map(([ask, answer]) => finding(written(game, "span", {}, ask), written(game, "span", {}, answer))),
      finding(t("case.ending.effort"), t("case.ending.count", { moves, hints })),
    ),
    story && h("section", { class: "case-story" }, h("h3", {}, t("case.ending.story")), written(game, "p", { class: "story" }, story)),
    confession && written(game, "blockquote", { class: "story" }, confession),
    epilogue && written(game, "p", { class: "story" }, epilogue),
    h("section", { class: "case-tries" }, h("h3", {}, t("case.ending.tries")), h("ol", {}, tries.map((each) => tried(game, each)))),
    sorted(game, untruths),
    game.board.source && h("p", {}, wayBack(game, "case.source")),
    h("a", { class: "button", href: "#/" }, t("case.ending.another")),
  );
}

function lacks(game, { lacked }) {
  return lacked.map((sentence) => written(game, "p", { class: "case-lacked" }, capitalised(sentence)));
}

function tried(game, attempt) {
  const isUpheld = attempt.lacked.length === 0;
  const item = ({ ref, name, text, counted }) =>
    h(
      "li",
      { "data-counted": counted },
      written(game, "strong", {}, ref.startsWith("#") && `${ref} `, capitalised(name)),
      " ",
      stamp(counted ? "known" : "spare", t(counted ? "case.ending.counted" : "case.ending.spare")),
      written(game, "q", {}, text),
    );
  return h(
    "li",
    {},
    h(
      "h4",
      {},
      t("case.ending.accused", { name: attempt.accused }),
      " ",
      stamp(isUpheld ? "known" : "contradicted", t(isUpheld ? "case.ending.upheld" : "case.accuse.failed")),
    ),
    h("ul", {}, attempt.items.map(item)),
    lacks(game, attempt),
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
  const cited = (ref) => {
    const note = game.board.notes.find((each) => each.ref === ref);
    return written(game, "p", {}, `${ref} ${note.name} `, h("q", {}, note.text));
  };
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
      against.length > 0 && detail("case.ending.against", against.map(cited)),
    ),
  );
}
