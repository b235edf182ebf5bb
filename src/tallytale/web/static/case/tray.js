// What the player holds, newest first. Any of it can be shown to whoever is being questioned.

import { h } from "../dom.js";
import { t } from "../words.js";
import { whereToAsk } from "./asking.js";
import { empty, exhibitCard, moveButton, noteCard } from "./pieces.js";

const CARDS = { evidence: exhibitCard, notes: noteCard };

export function tray(game, suspect) {
  const open = game.desk.tray;
  const card = (item, index) => CARDS[open](game, item, suspect && !game.isOver && showButton(game, suspect, item, index));
  const cards = game.board[open].map(card).reverse();
  return h(
    "aside",
    { class: "case-tray", "aria-label": t("case.tray") },
    h("div", { class: "case-switch" }, Object.keys(CARDS).map((kind) => drawer(game, kind))),
    cards.length > 0
      ? h("ul", { id: `case-held-${open}-${cards.length}`, "data-keeps-scroll": true }, cards)
      : empty(t(`case.tray.no_${open}`)),
  );
}

function drawer(game, kind) {
  const id = `case-tray-${kind}`;
  return h(
    "button",
    { id, "aria-pressed": String(kind === game.desk.tray), onclick: () => game.change({ tray: kind }, id) },
    t(`case.tray.${kind}`),
    " ",
    h("span", { class: "case-number" }, game.board[kind].length),
  );
}

function showButton(game, suspect, item, index) {
  const name = t("case.tray.show_to", { item: game.desk.tray === "notes" ? item.ref : item.name, name: suspect.name });
  const onclick = () => game.play({ verb: "show", suspect: suspect.id, items: [item.ref] }, { focus: whereToAsk() });
  return moveButton(game, { id: `case-show-${index}`, "aria-label": name, onclick }, t("case.tray.show"));
}
