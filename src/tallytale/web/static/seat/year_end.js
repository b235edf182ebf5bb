// The year's end: choosing what to remember, and answering the ledger.

import { h } from "../dom.js";
import { t } from "../words.js";
import { claimFields, claimOf } from "./claims.js";
import { form, given, redrawn } from "./draft.js";
import { readyMoves } from "./ready.js";

const LONGEST_TEXT = 1000;

export function remembering(turn, draft, send) {
  const { values } = draft;
  const memory = (each) =>
    h("li", {}, h("label", {}, draft.tick(`keep.${each.id}`), h("span", {}, each.name, h("small", {}, each.note))));
  const remember = () => {
    const own = given({ text: values.memory.trim(), claim: values.claims && claimOf(draft, "memory") });
    send({
      keep: turn.memories.map((each) => each.id).filter((id) => values[`keep.${id}`]),
      add: Object.keys(own).length ? [own] : [],
    });
  };
  const claim = (redraw) => [
    h("div", { class: "seat-toggles" }, draft.toggle("claims", "on", t("seat.memory.claim"), redraw)),
    values.claims && claimFields(draft, "memory", turn),
  ];
  return form(
    { class: "seat-remembering" },
    remember,
    h("ul", { class: "seat-memories" }, turn.memories.map(memory)),
    draft.text(
      "memory",
      { rows: 2, maxlength: LONGEST_TEXT, placeholder: t("seat.memory.own"), "aria-label": t("seat.memory.own") },
      "textarea",
    ),
    redrawn(h("div", {}), claim),
    h(
      "div",
      { class: "seat-row" },
      h("button", { class: "primary" }, t("seat.memory.ask")),
      turn.memories.length > 0 && readyMoves(turn.options, send),
    ),
  );
}

export function facing(turn, draft, send) {
  return [
    draft.text("say", {
      class: "seat-answer",
      maxlength: LONGEST_TEXT,
      placeholder: t("seat.face.say"),
      "aria-label": t("seat.face.say"),
    }),
    readyMoves(turn.options, (move) => send({ ...move, ...given({ say: draft.values.say.trim() }) })),
  ];
}
