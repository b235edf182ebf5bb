// The main panel: where to go, the scene there, and the tray.

import { capitalised, h } from "../dom.js";
import { t } from "../words.js";
import { whereToAsk } from "./asking.js";
import { conversation } from "./conversation.js";
import { conversations, isWorthAnotherLook, searches } from "./history.js";
import { empty, exhibitCard, heading, label, leads, moveButton, wayBack, written } from "./pieces.js";
import { tray } from "./tray.js";

export function inquiry(game) {
  const { board, desk } = game;
  const suspect = board.suspects.find((each) => each.id === desk.scene.suspect);
  const place = board.places.find((each) => each.id === desk.scene.place);
  const scene = suspect ? conversation(game, suspect) : place ? placeScene(game, place) : briefing(game);
  return h(
    "div",
    { class: "case-inquiry", "data-talking": Boolean(suspect), "data-drawer": desk.drawer },
    rail(game, suspect ?? place),
    h("section", { class: "case-scene", "aria-labelledby": "case-heading" }, scene),
    tray(game, suspect),
  );
}

// Going back to read what was said takes no turn.
function meet(game, suspect) {
  game.go({ scene: { suspect: suspect.id } }, whereToAsk());
  if (conversations(game.events, suspect.id).length === 0) game.play({ verb: "talk", suspect: suspect.id });
  document.querySelector(".case-rail [aria-current]").scrollIntoView({ block: "nearest", inline: "center" });
}

function visit(game, place) {
  game.go({ scene: { place: place.id } }, "case-heading");
  if (!place.searched || isWorthAnotherLook(game.events, place)) game.play({ verb: "search", place: place.id });
}

function rail(game, current) {
  const { suspects, places, topics } = game.board;
  const stop = (id, isCurrent, onclick, ...children) =>
    h("button", { id: `case-go-${id}`, "aria-current": isCurrent && "true", onclick }, children);
  const person = (each, index) => {
    const asked = { asked: each.asked.length, topics: topics.length };
    return stop(`suspect-${index}`, each === current, () => meet(game, each), [
      written(game, "span", {}, each.name),
      asked.asked > 0 && h("small", { title: t("case.rail.asked", asked) }, `${asked.asked}/${asked.topics}`),
    ]);
  };
  const spot = (each, index) =>
    stop(`place-${index}`, each === current, () => visit(game, each), [
      written(game, "span", {}, capitalised(each.name)),
      isWorthAnotherLook(game.events, each)
        ? h("small", { class: "case-again" }, t("case.rail.again"))
        : each.searched && h("small", { role: "img", "aria-label": t("case.rail.searched") }, "✓"),
    ]);
  return h(
    "nav",
    { id: "case-rail", class: "case-rail", "data-keeps-scroll": true, "aria-label": t("case.rail") },
    h("div", {}, stop("briefing", !current, () => game.go({ scene: {} }, "case-heading"), t("case.briefing"))),
    h("div", {}, label(t("case.people"), "p"), suspects.map(person)),
    places.length > 0 && h("div", {}, label(t("case.places"), "p"), places.map(spot)),
  );
}

function briefing(game) {
  const part = (suspect, index) =>
    written(
      game,
      "li",
      {},
      h("button", { id: `case-cast-${index}`, onclick: () => meet(game, suspect) }, suspect.name),
      h("span", {}, suspect.intro),
    );
  return [
    heading(t("case.briefing")),
    written(game, "p", { class: "story case-briefing" }, game.board.briefing),
    game.board.source && h("p", {}, wayBack(game, "case.source")),
    label(t("case.people")),
    h("ul", { class: "case-cast" }, game.board.suspects.map(part)),
    h("p", { class: "faded" }, t(game.isInterview ? "case.begin.interview" : "case.begin")),
  ];
}

function placeScene(game, place) {
  const made = searches(game.events, place);
  const last = made.at(-1);
  const found = made.flatMap((event) => event.found ?? []);
  const onclick = () => game.play({ verb: "search", place: place.id });
  return [
    heading(written(game, "span", {}, capitalised(place.name))),
    last?.description && written(game, "p", { class: "story" }, last.description),
    found.length > 0 && [
      label(t("case.place.found")),
      h("ul", { class: "case-cards" }, found.map((exhibit) => exhibitCard(game, exhibit))),
    ],
    h(
      "div",
      { id: "case-latest" },
      game.pending?.place === place.id
        ? empty(t("case.place.searching"))
        : last && [!last.found && empty(t("case.place.nothing")), leads(game, last)],
    ),
    moveButton(game, { id: "case-search", onclick }, t(last ? "case.place.again" : "case.place.search")),
  ];
}
