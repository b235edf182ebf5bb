// The character sheet, and under it the link to this seat and what its keeper may do.

import { get, path } from "../api.js";
import { fill, h, link } from "../dom.js";
import { language, t } from "../words.js";
import { leaveSeat, seatLink, takeSeat, task } from "./keeping.js";

export function sheetPart(part) {
  return h(
    "section",
    { class: "seat-part", "data-part": part.id },
    h("h3", {}, part.heading),
    h(
      "ul",
      {},
      part.lines.map((line) => h("li", {}, line)),
    ),
  );
}

// Money and goods, which have a price. Named things are on the sheet.
export function purse({ holdings, names }) {
  const money = names.items[0];
  const held = names.items.filter((each) => each === money || (each.note && holdings[each.id]));
  return held.map((each) => h("span", {}, each.name, " ", h("b", {}, String(holdings[each.id] ?? 0))));
}

export function seatTools(token, run, { character, names, language: lang }) {
  return h(
    "div",
    { class: "seat-tools", lang: language() },
    h("details", {}, h("summary", {}, t("seat.link")), seatLink(token, character.name)),
    run && [
      invitation(run, names.people, lang),
      h(
        "div",
        {},
        task(t("seat.leave"), () => giveUp(run, character), { class: "quiet" }),
      ),
    ],
  );
}

function invitation(run, people, lang) {
  const options = people.map((each) => h("option", { value: each.id }, each.name));
  const [who, made] = [h("select", { lang, "aria-label": t("seat.invite.who") }, options), h("div", {})];
  async function invite() {
    const [state, name] = [await get(path("runs", run)), who.selectedOptions[0].text];
    if (state.waits_for.some((each) => each.id === who.value) && !confirm(t("seat.take.taken", { name }))) return;
    const href = link("live", run, who.value);
    fill(made, seatLink(await takeSeat(state, who.value), name), h("a", { href }, t("seat.invite.manage", { name })));
  }
  return h(
    "details",
    {},
    h("summary", {}, t("seat.invite")),
    h("p", { class: "faded" }, t("seat.invite.about")),
    h("div", { class: "seat-row" }, who, task(t("seat.take.friend"), invite)),
    made,
  );
}

async function giveUp(run, { id, name }) {
  if (!confirm(t("seat.leave.sure", { name }))) return;
  await leaveSeat(run, id);
  location.hash = link("runs", run);
}
