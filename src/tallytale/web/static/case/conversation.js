// A conversation, set like the script of a play.

import { capitalised, h } from "../dom.js";
import { t } from "../words.js";
import { conversations } from "./history.js";
import { heading, label, leads, listed, moveButton, stamp, written } from "./pieces.js";

const LONGEST_QUESTION = 500;

// On a touch screen, focusing the question box would raise a keyboard over the reply.
export function whereToAsk() {
  return matchMedia("(pointer: coarse)").matches ? "case-script" : "case-question";
}

export function conversation(game, suspect) {
  const isTalking = game.board.addressee === suspect.id && !game.isOver;
  const leave = () => game.play({ verb: "leave" }, { focus: "case-heading" });
  return [
    h(
      "div",
      { class: "case-card-head" },
      heading(written(game, "span", {}, suspect.name)),
      isTalking && moveButton(game, { id: "case-leave", class: "quiet", onclick: leave }, t("case.talk.leave")),
    ),
    suspect.intro && written(game, "p", { class: "case-intro" }, suspect.intro),
    script(game, suspect),
    !game.isOver && [questionBox(game, suspect), topics(game, suspect)],
  ];
}

function script(game, suspect) {
  const held = conversations(game.events, suspect.id);
  const isWaiting = game.pending?.suspect === suspect.id && game.pending.verb !== "accuse";
  const isOpen = game.board.addressee === suspect.id;
  const latest = !isWaiting && held.at(-1)?.at(-1);
  const lines = held.map((events, index) => [
    events.map((event) => exchange(game, suspect, event, event === latest)),
    !(isOpen && index === held.length - 1) && h("li", { class: "case-break" }, t("case.talk.left")),
  ]);
  return h(
    "div",
    { id: "case-script", role: "group", tabindex: 0, "aria-label": t("case.talk.script") },
    h("ol", {}, lines, isWaiting && awaited(game, suspect)),
  );
}

function line(speaker, ...children) {
  return h("div", { class: "case-line" }, h("span", { class: "case-speaker" }, speaker), h("div", {}, children));
}

function playersLine(game, question, item) {
  const shown = item && [t("case.talk.showing"), written(game, "span", { class: "case-shown" }, capitalised(item))];
  const asked = question && written(game, "span", {}, capitalised(question));
  return Boolean(shown || asked) && line(t("case.talk.you"), h("p", { class: "case-asked" }, shown || asked));
}

function exchange(game, suspect, event, isLatest) {
  const understood = (event.understood ?? []).map((topic) => topic.text).filter((text) => text !== event.question);
  const remarks = [
    understood.length > 0 && [t("case.talk.understood"), listed(game, understood)],
    ...(event.noted ?? []).map(({ ref }) => noted(game, ref)),
    source(game, event),
  ].filter(Boolean);
  return h(
    "li",
    { id: isLatest && "case-latest" },
    playersLine(game, event.question, event.items?.[0]),
    line(
      written(game, "span", {}, suspect.name),
      event.direction && written(game, "p", { class: "case-direction" }, event.direction),
      event.reply && written(game, "p", { class: "case-reply" }, event.reply),
      remarks.length > 0 && h("p", { class: "case-remarks" }, remarks.map((remark) => h("span", {}, remark))),
      leads(game, event),
      isLatest && event.choices && choices(game, suspect, event.choices),
    ),
  );
}

function noted(game, ref) {
  const { mark } = game.board.notes.find((note) => note.ref === ref);
  return [t("case.talk.noted", { ref }), mark && [" ", stamp(mark, t(`case.mark.${mark}`))]];
}

function source(game, event) {
  if (event.model_failed) return h("span", { class: "case-failed" }, t("case.source.failed"));
  if (event.by_model) return t("case.source.model");
  return game.server.model && t("case.source.authored");
}

function awaited(game, suspect) {
  const { board, pending, desk } = game;
  const topic = !desk.pending.typed && board.topics.find((each) => String(each.number) === pending.text);
  const ref = pending.items?.[0];
  const item = board.evidence.find((each) => each.ref === ref)?.name ?? ref;
  const state = game.trouble ? t("case.talk.unsent") : t("case.talk.thinking", { name: suspect.name });
  return h(
    "li",
    { id: "case-latest" },
    playersLine(game, topic?.text ?? pending.text, item),
    line(written(game, "span", {}, suspect.name), h("p", { class: "case-thinking", role: "status" }, state)),
  );
}

function topicButton(game, suspect, topic, id, focus) {
  const isAsked = suspect.asked.includes(topic.number);
  const onclick = () => game.play({ verb: "ask", suspect: suspect.id, text: String(topic.number) }, { focus });
  return moveButton(
    game,
    { id, "data-asked": isAsked, onclick },
    written(game, "span", {}, capitalised(topic.text)),
    isAsked && h("span", { class: "unseen" }, t("case.talk.asked")),
  );
}

function choices(game, suspect, offered) {
  return h(
    "div",
    { class: "case-topics case-choices" },
    h("span", { class: "faded" }, t("case.talk.choices")),
    offered.map((topic) => topicButton(game, suspect, topic, `case-choice-${topic.number}`, whereToAsk())),
  );
}

function topics(game, suspect) {
  return [
    label(t("case.talk.topics")),
    h(
      "div",
      { id: "case-topics", class: "case-topics", "data-keeps-scroll": true },
      game.board.topics.map((topic) => topicButton(game, suspect, topic, `case-topic-${topic.number}`)),
    ),
  ];
}

function questionBox(game, suspect) {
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
  });
  const onsubmit = (event) => {
    event.preventDefault();
    if (input.value.trim()) game.play({ verb: "ask", suspect: suspect.id, text: input.value }, { typed: true });
  };
  const toTray = () => game.change({}, `case-tray-${game.desk.tray}`);
  return h(
    "form",
    { class: "case-ask", onsubmit },
    input,
    moveButton(game, { id: "case-ask", class: "primary" }, t("case.talk.ask")),
    h("button", { id: "case-to-tray", type: "button", onclick: toTray }, t("case.talk.show")),
  );
}
