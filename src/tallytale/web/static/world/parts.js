// Pieces that several views share.

import { Refused, path, post } from "../api.js";
import { capitalised, fill, h, link } from "../dom.js";
import { language, t } from "../words.js";

const CANDOUR = { true: "true", mistaken: "doubt", lie: "false" };

export function number(value, options) {
  return value.toLocaleString(language(), options);
}

export function signed(value) {
  return number(value, { signDisplay: "exceptZero" }).replace("-", "−");
}

export function nothing(text) {
  return h("p", { class: "w-nothing" }, text);
}

export function problemOf(error) {
  return error instanceof Refused ? error.message : t("unreachable");
}

// The shell puts a view on the page as soon as it is returned, which is before any timer fires.
export function whenShown(signal, work) {
  setTimeout(() => signal.aborted || work());
}

export function mark(tone, text) {
  return h("span", { class: `w-mark w-${tone}`, lang: language() }, text);
}

export function candour(value) {
  return mark(CANDOUR[value], t(`world.candour.${value}`));
}

export function person(run, who) {
  return h("a", { class: "w-person", lang: run.lang, href: run.to("life", who) }, run.nameOf(who));
}

export function factLink(run, id, text) {
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    run.openFact(id);
  };
  const words = text && [h("span", { lang: run.lang }, text), " "];
  return h(
    "a",
    { class: "w-fact", href: run.toFact(id), "data-fact": id, onclick },
    words,
    h("span", { class: "w-ref" }, id),
  );
}

export function remarks(happening) {
  return [happening.hidden && mark("plain", t("world.hidden")), happening.upset && mark("doubt", t("world.upset"))];
}

// Happenings as lines of a daybook, with the date in the margin wherever it changes.
export function daybook(run, happenings, { withYears = false } = {}) {
  const dateOf = (each) => (withYears ? t("world.year", { year: each.year }) : capitalised(each.season));
  const line = (each, index) =>
    h(
      "li",
      { class: ["death", "leave"].includes(each.kind) && "w-death" },
      h(
        "span",
        { class: "w-date", lang: !withYears && run.lang },
        (!index || dateOf(happenings[index - 1]) !== dateOf(each)) && dateOf(each),
      ),
      h("span", {}, factLink(run, each.id, each.text), remarks(each)),
    );
  return h("ol", { class: "w-daybook" }, happenings.map(line));
}

export function talk(run, lines) {
  const line = (said) =>
    h(
      "li",
      { class: said.candour === "lie" && "w-lie" },
      person(run, said.speaker),
      h(
        "span",
        {},
        h("span", { class: "story", lang: run.lang }, said.text),
        said.assertion && h("a", { href: run.to("rumours", said.assertion) }, candour(said.candour)),
        said.offer && h("span", { class: "w-offer" }, t("world.offer"), h("span", { lang: run.lang }, said.offer)),
        said.moves.map((move) => h("span", { class: "w-offer", lang: run.lang }, move)),
      ),
    );
  return h("ol", { class: "w-talk" }, lines.map(line));
}

export function figures({ wealth, health, age }) {
  const means = t(health === null ? "world.people.worth" : "world.people.figures", { wealth: number(wealth), health });
  return age ? `${t("world.people.age", { age })} · ${means}` : means;
}

// When someone came, and when they died or left, as far as that had happened by the year being read.
export function comingAndGoing(run, who) {
  const { arrived, gone, has_left: hasLeft } = run.memberOf(who) ?? {};
  return [
    arrived && mark("plain", t("world.life.arrived", { year: arrived })),
    gone && gone <= run.year && mark("plain", t(hasLeft ? "world.life.left" : "world.life.died", { year: gone })),
  ];
}

export function hasCome(run, member) {
  return (member.arrived ?? 0) <= run.year;
}

export function plan(run, text) {
  return text && h("p", { class: "faded" }, t("world.plan"), h("span", { lang: run.lang }, text));
}

// How an attempt is told, marked so that nobody takes it for the record.
export function telling(run, { narration, succeeded }) {
  const label = mark("plain", t(succeeded === null ? "world.impossible" : "world.story"));
  label.title = t("world.story.about");
  return narration && h("p", { class: "story w-narration", lang: run.lang }, narration, label);
}

// Options are [value, text], and choosing one goes to its address.
export function chooser(id, label, options, chosen, addressOf, lang) {
  const onchange = (event) => location.replace(addressOf(event.target.value));
  const option = ([value, text]) => h("option", { value, selected: String(value) === String(chosen) }, text);
  const select = h("select", { id, lang, onchange }, options.map(option));
  return h("span", { class: "w-chooser" }, h("label", { for: id }, label), select);
}

export function castOptions(run) {
  const isGone = ({ gone }) => Number(Boolean(gone) && gone < run.year);
  const label = (member) => (isGone(member) ? t(`world.cast.${member.has_left ? "left" : "dead"}`, member) : member.name);
  return run.setting.cast
    .filter((member) => hasCome(run, member))
    .sort((a, b) => isGone(a) - isGone(b))
    .map((member) => [member.id, label(member)]);
}

export function table(headings, rows, attributes = {}) {
  const head = h(
    "tr",
    {},
    headings.map((heading) => h("th", { scope: "col" }, heading)),
  );
  const body = rows.map((cells) =>
    h(
      "tr",
      {},
      cells.map((cell) => h("td", {}, cell)),
    ),
  );
  return h("table", { class: "w-table", ...attributes }, h("thead", {}, head), h("tbody", {}, body));
}

// Runs one request at a time for a button, and shows a refusal. The button is not disabled, so that it keeps the focus.
export async function attempt(button, alert, work, reworded) {
  if (button.ariaDisabled) return;
  button.ariaDisabled = "true";
  fill(alert);
  try {
    await work();
  } catch (error) {
    fill(alert, reworded?.(error) || problemOf(error));
  }
  button.ariaDisabled = null;
}

export function alertLine() {
  return h("span", { class: "w-alert", role: "alert" });
}

export function gameButton(run, label, route, bodyOf, reworded) {
  const alert = alertLine();
  const begin = async () => {
    const game = await post(path("runs", run.name, route), bodyOf());
    if (!run.signal.aborted) location.hash = link("games", game.id);
  };
  const button = h("button", { onclick: () => attempt(button, alert, begin, reworded) }, label);
  return h("span", { class: "w-action" }, button, alert);
}
