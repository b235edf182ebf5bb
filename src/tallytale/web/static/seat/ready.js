// A turn's ready moves, as buttons under their headings.

import { capitalised, h } from "../dom.js";

export function readyMoves(options, send) {
  const button = ({ label, move }) =>
    h("button", { type: "button", class: move.auto && "seat-auto", onclick: () => send(move) }, capitalised(label));
  return [...Map.groupBy(options, (each) => each.group ?? "")].map(([heading, some]) => group(heading, some.map(button)));
}

export function group(heading, ...children) {
  return h("div", { class: "seat-group", role: "group", "aria-label": heading || null }, heading && h("h3", {}, heading), h("div", {}, children));
}
