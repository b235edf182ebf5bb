// The page of a game: its heading, its panels, and keeping the reader's place when they are redrawn.

import { fill, h } from "../dom.js";
import { t } from "../words.js";
import { accusation } from "./accusation.js";
import { authorsView } from "./author.js";
import { ending } from "./ending.js";
import { Game } from "./game.js";
import { hintsInARow } from "./history.js";
import { inquiry } from "./inquiry.js";
import { leads, moveButton, wayBack, written } from "./pieces.js";
import { notebook, timeline } from "./record.js";

export async function view([id = "none"], context) {
  const game = await Game.load(id, context);
  const desk = h("div", { class: "case-desk" }, drawn(game));
  const news = h("div", { id: "case-news", class: "unseen", role: "status" });
  const trouble = h("div", { id: "case-trouble", role: "alert", onclick: () => game.dismissTrouble() });

  // Replacing the question box would break off a word that is half composed in an input method.
  let isComposing = false;
  desk.addEventListener("compositionstart", () => (isComposing = true));
  desk.addEventListener("compositionend", () => (isComposing = false));
  const redrawSoon = () => setTimeout(() => redraw(game, desk));

  // A key that is held down would make one move after another.
  desk.addEventListener("keydown", (event) => event.key === "Enter" && event.repeat && event.preventDefault());

  game.addEventListener("change", ({ detail: focus }) => {
    if (trouble.textContent !== (game.trouble ?? "")) fill(trouble, game.trouble);
    if (isComposing) desk.addEventListener("compositionend", redrawSoon, { once: true });
    else redraw(game, desk, focus);
  });
  game.addEventListener("heard", ({ detail: event }) => {
    fill(news, announcement(game, event));
    if (event.verb === "hint") return;
    // Where there is no room for the reply and all that follows it, the reply comes first.
    for (const part of ["#case-latest", "#case-latest .case-reply"]) desk.querySelector(part)?.scrollIntoView({ block: "nearest" });
  });
  if (game.pending) game.deliver();
  return h("div", { class: "case-game" }, desk, news, trouble);
}

function redraw(game, desk, focus) {
  const active = desk.contains(document.activeElement) ? document.activeElement : null;
  const scrolled = [...desk.querySelectorAll("[data-keeps-scroll]")].map((each) => [each.id, each.scrollTop, each.scrollLeft]);
  const [caretStart, caretEnd] = [active?.selectionStart, active?.selectionEnd];
  fill(desk, drawn(game));
  for (const [id, top, left] of scrolled) document.getElementById(id)?.scrollTo({ top, left });
  if (!focus && !active) return;
  const target = document.getElementById(focus ?? active.id) ?? document.getElementById("case-heading");
  target.focus({ preventScroll: !focus });
  if (target.id === active?.id && caretStart != null) target.setSelectionRange(caretStart, caretEnd);
}

function panelsOf(game) {
  return {
    inquiry,
    notebook,
    timeline,
    ...(!game.isInterview && { verdict: game.isOver ? ending : accusation }),
    ...(game.server.author && { author: authorsView }),
  };
}

function drawn(game) {
  const panels = panelsOf(game);
  const open = Object.hasOwn(panels, game.desk.panel) ? game.desk.panel : "inquiry";
  const { model } = game.server;
  const voice = model ? t("case.voice.model", { model }) : t("case.voice.authored");
  return [
    h(
      "header",
      { class: "case-title" },
      written(game, "h1", {}, game.board.title),
      h("p", { class: "faded" }, voice, " · ", t("case.turn", { turn: game.board.turn })),
    ),
    h(
      "nav",
      { class: "case-tabs", "aria-label": t("case.panels") },
      Object.keys(panels).map((name) => tab(game, name, open)),
      game.isInterview ? wayBack(game, "case.source.leave") : !game.isOver && hintButton(game),
    ),
    hint(game),
    h("div", { id: "case-panel", class: "case-panel" }, panels[open](game)),
  ];
}

function tab(game, panel, open) {
  const name = panel === "verdict" && game.isOver ? "ending" : panel;
  const onclick = () => game.go({ panel }, `case-tab-${panel}`);
  return h("button", { id: `case-tab-${panel}`, "aria-current": panel === open && "page", onclick }, t(`case.tab.${name}`));
}

const HINT_GRADES = 3;

function hintButton(game) {
  const taken = hintsInARow(game.events);
  const onclick = () => game.play({ verb: "hint" });
  const text = t(taken > 0 && taken < HINT_GRADES ? "case.hint.plainer" : "case.hint");
  return moveButton(game, { id: "case-hint", onclick }, text);
}

// It stays while it is followed, until the player puts it away or takes another.
function hint(game) {
  const latest = game.events.findLast((event) => event.verb === "hint");
  if (!latest || latest.turn === game.desk.hintPutAway || game.isOver) return null;
  const onclick = () => game.change({ hintPutAway: latest.turn }, "case-hint");
  return h(
    "div",
    { class: "case-hints" },
    written(game, "p", {}, latest.hint),
    h("button", { id: "case-hint-away", class: "quiet", "aria-label": t("case.hint.away"), onclick }, "×"),
  );
}

function announcement(game, event) {
  const found = event.found?.map((exhibit) => exhibit.name) ?? [];
  const said = [event.direction, event.reply, event.hint, ...(event.verb === "search" ? found : [])];
  return [
    said.filter(Boolean).map((text) => written(game, "p", {}, text)),
    event.verb === "search" && found.length === 0 && t("case.place.nothing"),
    event.verb === "leave" && t("case.talk.left"),
    event.model_failed && t("case.source.failed"),
    event.solved === false && t("case.accuse.failed"),
    leads(game, event),
  ];
}
