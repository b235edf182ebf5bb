// The ways to put a question: in one's own words, by a topic, or by one that the game offers.

import { capitalised, h } from "../dom.js";
import { t } from "../words.js";
import { label, moveButton, written } from "./pieces.js";

const LONGEST_QUESTION = 500;
const KEY_OF_AN_INPUT_METHOD = 229;

// On a touch screen, focusing the question box would raise a keyboard over the reply.
export function whereToAsk() {
  return matchMedia("(pointer: coarse)").matches ? "case-script" : "case-question";
}

function askButton(game, suspect, text, attributes, ...children) {
  const onclick = () => game.play({ verb: "ask", suspect: suspect.id, text }, { focus: whereToAsk() });
  return moveButton(game, { onclick, ...attributes }, children);
}

function topicButton(game, suspect, topic, id) {
  const isAsked = suspect.asked.includes(topic.number);
  return askButton(
    game,
    suspect,
    String(topic.number),
    { id, "data-asked": isAsked },
    written(game, "span", {}, capitalised(topic.text)),
    isAsked && h("span", { class: "unseen" }, t("case.talk.asked")),
  );
}

// What might be said to the latest reply. Small talk is offered when there is nothing to press on.
export function nextQuestions(game, suspect, { choices = [] }) {
  const group = (kind, buttons) =>
    buttons.length > 0 &&
    h(
      "div",
      { class: `case-offered case-${kind.replace("_", "-")}`, role: "group", "aria-label": t(`case.talk.${kind}`) },
      h("span", { class: "case-speaker", "aria-hidden": "true" }, t(`case.talk.${kind}`)),
      h("div", { class: kind === "choices" && "case-topics" }, buttons),
    );
  const questions = (kind) =>
    group(kind, suspect[kind].map((text, index) => askButton(game, suspect, text, { id: `case-${kind}-${index}`, lang: game.board.language }, text)));
  const topical = group("choices", choices.map((topic) => topicButton(game, suspect, topic, `case-choice-${topic.number}`)));
  const offered = [topical, questions("follow_ups")].filter(Boolean);
  return offered.length > 0 ? offered : questions("small_talk");
}

export function topics(game, suspect) {
  return h(
    "div",
    { class: "case-topic-list" },
    label(t("case.talk.topics")),
    h(
      "div",
      { id: "case-topics", class: "case-topics", "data-keeps-scroll": true },
      game.board.topics.map((topic) => topicButton(game, suspect, topic, `case-topic-${topic.number}`)),
    ),
  );
}

export function questionBox(game, suspect) {
  // Enter in an input method picks a word. Safari has ended the composition by then, and tells only by the key's code.
  const onkeydown = (event) =>
    event.key === "Enter" && (event.isComposing || event.keyCode === KEY_OF_AN_INPUT_METHOD) && event.preventDefault();
  const input = h("input", {
    id: "case-question",
    lang: game.board.language,
    value: game.draft(suspect.id),
    maxlength: LONGEST_QUESTION,
    autocomplete: "off",
    enterkeyhint: "send",
    placeholder: t("case.talk.placeholder"),
    "aria-label": t("case.talk.question", { name: suspect.name }),
    oninput: () => game.keepDraft(suspect.id, input.value),
    onkeydown,
  });
  const onsubmit = (event) => {
    event.preventDefault();
    if (input.value.trim()) game.play({ verb: "ask", suspect: suspect.id, text: input.value }, { typed: true });
  };
  return h(
    "form",
    { class: "case-ask", onsubmit },
    input,
    moveButton(game, { id: "case-ask", class: "primary" }, t("case.talk.ask")),
    h("div", { class: "case-handles" }, ["topics", "tray"].map((drawer) => handle(game, drawer))),
  );
}

// A narrow screen has room for the topics or the tray only while they are wanted.
function handle(game, drawer) {
  const [id, isOpen] = [`case-to-${drawer}`, game.desk.drawer === drawer];
  const onclick = () => game.change({ drawer: isOpen ? null : drawer }, id);
  return h("button", { id, type: "button", "aria-expanded": String(isOpen), onclick }, t(`case.talk.to_${drawer}`));
}
