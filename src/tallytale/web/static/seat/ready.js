// A turn's ready moves, as buttons under their headings.

import { capitalised, h } from "../dom.js";

const MOST_IN_SIGHT = 5;
const MOST_PARTINGS = 2;

export function readyButton({ label, move }, send, note) {
  const attributes = { type: "button", class: move.auto && "seat-auto", onclick: () => send(move) };
  return h("button", attributes, capitalised(label), note ? h("small", {}, note) : null);
}

export function grouped(options, button) {
  return [...Map.groupBy(options, (each) => each.group)].map(([heading, some]) => ({
    heading,
    buttons: some.map(button),
  }));
}

export function readyMoves(options, send) {
  return grouped(options, (each) => readyButton(each, send)).map(drawn);
}

// The first groups and a short last one are always in sight. The others are opened one at a time, and the one
// that was open stays so in the next turn.
export function arranged(groups, kind) {
  let count = 0;
  const isInSight = (group) =>
    !group.isFolded &&
    ((count += group.buttons.length) <= MOST_IN_SIGHT ||
      (group === groups.at(-1) && group.buttons.length <= MOST_PARTINGS));
  const inSight = groups.filter((group, index) => isInSight(group) || (index === 0 && !group.isFolded));
  const folded = groups.filter((group) => !inSight.includes(group));
  const [key, panels] = [`open ${kind}`, folded.map(drawn)];
  const show = () =>
    folded.forEach(({ heading }, index) => {
      const isOpen = heading === sessionStorage.getItem(key);
      tabs[index].ariaExpanded = String(isOpen);
      panels[index].hidden = !isOpen;
    });
  const tabs = folded.map(({ heading }) => {
    const onclick = ({ target }) => {
      sessionStorage.setItem(key, target.ariaExpanded === "true" ? "" : heading);
      show();
    };
    return h("button", { type: "button", onclick }, heading);
  });
  show();
  const isParting = (group) => groups.length > 1 && group === groups.at(-1);
  return [
    inSight.filter((group) => !isParting(group)).map(drawn),
    folded.length > 0 && h("div", { class: "seat-more" }, h("div", { class: "seat-tabs" }, tabs), panels),
    inSight.filter(isParting).map(drawn),
  ];
}

function drawn({ heading, buttons }) {
  return h(
    "div",
    { class: "seat-group", role: "group", "aria-label": heading || null },
    heading ? h("h3", {}, heading) : null,
    h("div", {}, buttons),
  );
}
