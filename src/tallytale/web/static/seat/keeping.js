// What the keeper of a run does with its seats.

import { Refused, get, path, post, remove } from "../api.js";
import { h, link } from "../dom.js";
import { t } from "../words.js";
import { alertLine, attempt } from "../world/parts.js";
import { forgetLives } from "./lives.js";

const MORE_YEARS = 5;
const MOST_YEARS = 100;

export function longer(state) {
  return Math.min(MOST_YEARS, state.years + MORE_YEARS);
}

export async function memberOf(run, who, signal) {
  const member = (await get(path("runs", run, "setting"), signal)).cast.find((each) => each.id === who);
  if (!member) throw new Refused(404, t("seat.take.nobody"));
  return member;
}

// Gives the seat's new token. A run that has finished is made longer.
export async function takeSeat(state, character) {
  const years = state.status === "finished" ? longer(state) : null;
  const { token } = await post(path("runs", state.name, "seats"), { character, years });
  forgetLives((each) => each.run === state.name && each.who === character);
  return token;
}

export async function leaveSeat(run, character) {
  await remove(path("runs", run, "seats", character));
  forgetLives((each) => each.run === run && each.who === character);
}

export function task(label, work, attributes = {}) {
  const alert = alertLine();
  const onclick = (event) => event.detail > 1 || attempt(button, alert, work);
  const button = h("button", { type: "button", onclick, ...attributes }, label);
  return [button, alert];
}

export function seatLink(token, name) {
  const value = new URL(link("seat", token), location.href).href;
  const input = h("input", { readonly: true, value, "aria-label": t("seat.link"), onfocus: () => input.select() });
  const copy = async ({ target }) => {
    input.select();
    await navigator.clipboard.writeText(value).then(
      () => (target.textContent = t("seat.link.copied")),
      () => {},
    );
  };
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  return h(
    "div",
    { class: "seat-link" },
    h("div", { class: "seat-row" }, input, navigator.clipboard && h("button", { onclick: copy }, t("seat.link.copy"))),
    h("p", { class: "faded" }, t("seat.link.about", { name }), isLocal && [" ", t("seat.link.local")]),
  );
}
