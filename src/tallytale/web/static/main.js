// Chooses the view for the address, and draws what is on every page.

import { Refused, get, keepToken } from "./api.js";
import * as cases from "./case/index.js";
import { fill, h } from "./dom.js";
import { stored } from "./stored.js";
import { language, t, useLanguage } from "./words.js";
import * as worlds from "./world/index.js";

const page = document.getElementById("page");
const SECTIONS = { runs: worlds, games: cases };

let leaving = new AbortController();

// A view gets the rest of the address, what the server offers, and a signal that fires when the reader leaves it.
async function show() {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  drawMasthead();
  page.setAttribute("aria-busy", "true");
  let view;
  try {
    const [section, ...parts] = location.hash.slice(2).split("/").map(decodeURIComponent);
    const context = { server: await get("server", signal), signal };
    view = await (Object.hasOwn(SECTIONS, section) ? SECTIONS[section].view(parts, context) : home(context));
  } catch (error) {
    view = error instanceof Refused && error.status === 401 ? tokenForm() : failure(error);
  }
  if (signal.aborted) return;
  const focused = document.activeElement?.id;
  fill(page, view);
  page.removeAttribute("aria-busy");
  const heading = page.querySelector("h1")?.textContent;
  document.title = heading ? `${heading} · Tallytale` : "Tallytale";
  (document.getElementById(focused) ?? page.querySelector("[autofocus]") ?? page).focus({ preventScroll: true });
}

async function home(context) {
  const sections = await Promise.all([cases.home(context), context.server.runs && worlds.home(context)]);
  const hero = h("div", { class: "hero" }, h("h1", {}, t("motto")), h("p", {}, t("about")));
  return [hero, sections, context.server.runs && stored(context, show)];
}

function drawMasthead() {
  const other = language() === "zh" ? "en" : "zh";
  const change = () => useLanguage(other).then(show);
  fill(
    document.getElementById("masthead"),
    h("a", { class: "brand", href: "#/" }, h("img", { src: "icon.svg", alt: "" }), "Tallytale"),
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
    h("label", {}, t(sessionStorage.getItem("token") ? "token.wrong" : "token.needed"), input),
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

addEventListener("hashchange", show);
await useLanguage();
await show();
