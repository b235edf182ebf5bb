// A conversation, set like the script of a play.

import { capitalised, h } from "../dom.js";
import { t } from "../words.js";
import { nextQuestions, questionBox, topics } from "./asking.js";
import { conversations } from "./history.js";
import { heading, label, leads, listed, moveButton, stamp, written } from "./pieces.js";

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
    events.map((event, at) => exchange(game, suspect, event, events[at - 1], event === latest)),
    !(isOpen && index === held.length - 1) && h("li", { class: "case-break" }, t("case.talk.left")),
  ]);
  return h(
    "div",
    { id: "case-script", role: "group", tabindex: 0, "aria-label": t("case.talk.script") },
    h(
      "div",
      {},
      suspect.intro && written(game, "p", { class: "case-intro" }, suspect.intro),
      h("ol", {}, lines, isWaiting && awaited(game, suspect)),
      !isWaiting && !game.isOver && nextQuestions(game, suspect, latest ?? {}),
    ),
  );
}

function line(speaker, ...children) {
  return h("div", { class: "case-line" }, h("span", { class: "case-speaker" }, speaker), h("div", {}, children));
}

function playersLine(game, question, item) {
  const shown = item && [t("case.talk.showing"), written(game, "span", { class: "case-shown" }, capitalised(item))];
  const asked = question && written(game, "span", {}, capitalised(question));
  const parts = [asked, shown].filter(Boolean).map((part) => h("p", { class: "case-asked" }, part));
  return parts.length > 0 && line(t("case.talk.you"), parts);
}

function exchange(game, suspect, event, before, isLatest) {
  // The topic is named only when the talk turns to it.
  const evident = [event.question, ...(before?.understood ?? []).map((topic) => topic.text)];
  const understood = (event.understood ?? []).map((topic) => topic.text).filter((text) => !evident.includes(text));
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
  const state = game.trouble ? t("case.talk.unsent") : t("case.talk.thinking", { name: capitalised(suspect.name) });
  const mayBeCalibrating = game.server.model && !game.trouble && !game.events.some((event) => event.verb === "ask");
  return h(
    "li",
    { id: "case-latest" },
    playersLine(game, topic?.text ?? pending.text, item),
    line(
      written(game, "span", {}, suspect.name),
      h("p", { class: "case-thinking", role: "status" }, state, h("span", { class: "case-dots" }, h("i"), h("i"), h("i"))),
      mayBeCalibrating && h("p", { class: "case-remarks case-patience" }, t("case.talk.first_turn")),
    ),
  );
}
