// Chooses the view for the address, and draws what is on every page.

import { Refused, dropToken, get, heldToken, keepToken, tokenWatch } from "./api.js";
import * as cases from "./case/index.js";
import { fill, h } from "./dom.js";
import { notePlace, returnToPlace } from "./places.js";
import * as seats from "./seat/index.js";
import { stored } from "./stored.js";
import { language, t, useLanguage } from "./words.js";
import * as worlds from "./world/index.js";

const page = document.getElementById("page");
const SECTIONS = { runs: worlds, games: cases, live: { view: seats.choosing }, seat: { view: seats.playing } };

let leaving = new AbortController();
let subject;
let takesAddress;

// A view gets the rest of the address, what the server offers, and a signal that fires when the reader leaves it.
// Through `keep` it may take changes of address for itself, and it may name its `subject`, which is read from the top.
async function show() {
  const signal = leave();
  page.setAttribute("aria-busy", "true");
  let view, context;
  try {
    const [section, ...parts] = location.hash.slice(2).split("/").map(decodeURIComponent);
    const keep = (takes) => signal.aborted || (takesAddress = takes);
    // Whoever holds only a seat's token may not ask what the server offers.
    context = { server: section !== "seat" && (await get("server", signal)), signal, keep };
    view = await (Object.hasOwn(SECTIONS, section) ? SECTIONS[section].view(parts, context) : home(context));
  } catch (error) {
    view = failure(error);
  }
  if (!signal.aborted) put(view, context?.subject);
}

function leave() {
  notePlace(page);
  takesAddress = null;
  leaving.abort();
  drawMasthead();
  return (leaving = new AbortController()).signal;
}

function put(view, opened = location.hash.split("/", 3).join("/")) {
  const focused = document.activeElement?.id;
  fill(page, view);
  page.removeAttribute("aria-busy");
  const heading = page.querySelector("h1")?.textContent;
  document.title = heading ? `${heading} · Tallytale` : "Tallytale";
  (document.getElementById(focused) ?? page.querySelector("[autofocus]") ?? page).focus({ preventScroll: true });
  if (!returnToPlace(page) && opened !== subject) scrollTo(0, 0);
  subject = opened;
}

async function home(context) {
  const [shelves, runs] = await Promise.all([cases.home(context), context.server.runs && worlds.home(context)]);
  const hero = h("div", { class: "hero" }, h("h1", {}, t("motto")), h("p", {}, t("about")));
  return [hero, runs && runs.begun, seats.home(context), shelves, runs && runs.starter, context.server.runs && stored(context, show)];
}

function drawMasthead() {
  const other = language() === "zh" ? "en" : "zh";
  const change = () => useLanguage(other).then(show);
  const signOut = () => {
    dropToken();
    show();
  };
  fill(
    document.getElementById("masthead"),
    h("a", { class: "brand", href: "#/" }, h("img", { src: "icon.svg", alt: "" }), "Tallytale"),
    heldToken() && h("button", { id: "sign-out", class: "quiet", onclick: signOut }, t("token.sign_out")),
    h("button", { id: "language", class: "quiet", lang: other, onclick: change }, t("other_language")),
  );
}

function tokenForm() {
  const input = h("input", { id: "token", type: "password", required: true, pattern: "[!-~]+", autofocus: true });
  const submit = (event) => {
    event.preventDefault();
    keepToken(input.value);
    show();
  };
  return h(
    "form",
    { class: "notice", onsubmit: submit },
    h("h1", {}, t("token.title")),
    h("label", {}, t(heldToken() ? "token.wrong" : "token.needed"), input),
    h("button", { class: "primary" }, t("token.enter")),
  );
}

function failure(error) {
  if (!(error instanceof Refused) && error.name !== "AbortError") console.error(error);
  return h(
    "div",
    { class: "notice", role: "alert" },
    h("h1", {}, t("failed")),
    h("p", {}, error instanceof Refused ? error.message : t("unreachable")),
    h("a", { href: "#/" }, t("home")),
  );
}

addEventListener("hashchange", () => takesAddress?.() || show());
addEventListener("pagehide", () => notePlace(page));
tokenWatch.addEventListener("refused", () => {
  leave();
  put(tokenForm());
});
await useLanguage();
await show();
