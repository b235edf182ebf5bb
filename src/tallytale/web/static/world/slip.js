// Why a fact is so: its transaction, roll, ruling and intent, on a slip laid beside the view.

import { capitalised, fill, h } from "../dom.js";
import { t } from "../words.js";
import { assetName, holderName, kindName } from "./naming.js";
import { factLink, mark, nothing, person, plan, problemOf, remarks, signed, table, talk, telling } from "./parts.js";

const ROOM_BESIDE = matchMedia("(min-width: 70rem)");

// An open slip is one step in the browser's history, so that Back closes it.
export function slip(run) {
  let [wanted, isGoingBack] = [null, false];
  const content = h("div", { "aria-live": "polite" });
  const close = h("button", { class: "quiet", onclick: dismiss }, t("world.why.close"));
  const oncancel = (event) => {
    event.preventDefault();
    dismiss();
  };
  const element = h("dialog", { class: "w-slip", "aria-label": t("world.why"), oncancel }, close, content);
  addEventListener("keydown", (event) => event.key === "Escape" && oncancel(event), { signal: run.signal });

  function open(id) {
    if (wanted) history.replaceState(history.state, "", run.toFact(id));
    else history.pushState({ ...history.state, isSlip: true }, "", run.toFact(id));
    show(id);
  }

  function dismiss() {
    if (!wanted || isGoingBack) return;
    isGoingBack = Boolean(history.state?.isSlip);
    if (isGoingBack) return history.back();
    history.replaceState(history.state, "", run.toFact());
    show(null);
  }

  async function show(id) {
    [wanted, isGoingBack] = [id, false];
    if (!id) {
      element.close();
      return highlight(null);
    }
    const drawn = await run.read("transactions", id).then(
      (why) => explained(run, why),
      (error) => nothing(problemOf(error)),
    );
    if (wanted !== id || !element.isConnected) return;
    fill(content, drawn);
    highlight(id);
    if (!element.open) ROOM_BESIDE.matches ? element.show() : element.showModal();
    element.scrollTop = 0;
    close.focus({ preventScroll: true });
  }
  return { element, open, show };
}

function highlight(id) {
  for (const link of document.querySelectorAll(".w-fact")) link.ariaCurrent = link.dataset.fact === id ? "true" : null;
}

function explained(run, why) {
  const { happening, intent } = why;
  const inPack = (text, attributes) => h("p", { lang: run.lang, ...attributes }, text);
  const step = (key, ...content) => h("li", { class: `w-step-${key}` }, h("h3", {}, t(`world.why.${key}`)), content);
  const note = (key, ...content) => h("p", { class: "faded" }, t(`world.why.${key}`), content);
  const blow = (each) =>
    h(
      "p",
      {},
      factLink(run, each.happening.id, each.happening.text),
      each.roll && h("span", { class: "faded" }, " ", t("world.why.rolled", each.roll)),
    );
  return [
    h(
      "p",
      { class: "faded" },
      h("span", { class: "w-ref" }, happening.id),
      " ",
      h("span", { lang: run.lang }, why.date),
    ),
    h("h2", {}, h("span", { lang: run.lang }, happening.text), remarks(happening)),
    h(
      "ol",
      { class: "w-steps" },
      step(
        "transaction",
        why.postings.length ? postings(run, why.postings) : note(why.hash ? "no_postings" : "only_said"),
        why.rule && note("rule", t(`world.rule.${why.rule}`)),
        why.way && note("way", t(`world.way.${why.way}`)),
        why.follows_from && note("follows", factLink(run, why.follows_from)),
      ),
      why.hearing && step("hearing", inPack(why.hearing.text)),
      why.hash && step("roll", why.roll ? rolled(why.roll) : note(why.attempt ? "rolled_before" : "no_roll")),
      why.attempt &&
        (why.attempt.narration || why.attempt.transaction !== happening.id) &&
        step("attempt", why.attempt.transaction !== happening.id && inPack(why.attempt.text), telling(run, why.attempt)),
      why.fight.length > 0 && step("fight", why.fight.map(blow)),
      why.narration &&
        step(
          "ruling",
          inPack(why.narration, { class: "story" }),
          why.fight.length > 0 && note("ruled_first"),
          why.requests.map((request) => note("asked", requested(run, request))),
        ),
      why.talk.length > 0 && step("talk", talk(run, why.talk)),
      intent &&
        step(
          "intent",
          h(
            "p",
            {},
            person(run, intent.character),
            t("world.why.chose"),
            h("span", { lang: run.lang }, intent.action, intent.target && ` → ${intent.target}`),
          ),
          intent.aim && inPack(intent.aim),
          inPack(intent.diary, { class: "story w-quoted" }),
          plan(run, intent.plan),
        ),
      (why.witnesses.length > 0 || why.traces.length > 0) &&
        step(
          "left",
          why.witnesses.length > 0 &&
            note("witnesses", h("span", { lang: run.lang }, why.witnesses.join(t("world.comma")))),
          why.traces.map((trace) => inPack(capitalised(trace), { class: "faded" })),
        ),
    ),
    why.hash && note("hash", h("code", {}, why.hash)),
  ];
}

function requested(run, { kind, actor, target, item, amount, text }) {
  const parties = [actor, target].filter(Boolean).map(run.nameOf).join(" → ");
  const things = [amount, item && assetName(run, item)].filter(Boolean).join(" ");
  return [kindName(kind), parties, things, text].filter(Boolean).join(" · ");
}

export function postings(run, list) {
  const row = ({ account, asset, amount }) => [holderName(run, account), `${signed(amount)} ${assetName(run, asset)}`];
  return table([t("world.why.account"), t("world.why.amount")], list.map(row), { class: "w-table w-postings" });
}

function rolled({ value, chance, outcome }) {
  const style = { "--chance": `${chance}%`, "--value": `${value}%` };
  return [
    h("div", { class: "w-die", style, "aria-hidden": "true" }, h("b", {}, value)),
    h(
      "p",
      {},
      t("world.why.rolled", { value, chance }),
      mark(outcome.endsWith("success") ? "true" : "doubt", t(`world.outcome.${outcome}`)),
    ),
  ];
}
