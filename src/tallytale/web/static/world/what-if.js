// Forking a run, intervening in it, and setting it beside another.

import { get, path, post } from "../api.js";
import { fill, h, link } from "../dom.js";
import { t } from "../words.js";
import { comparison } from "./comparison.js";
import { alertLine, attempt, chooser, nothing } from "./parts.js";

const FIELDS = {
  give: ["character", "item", "amount"],
  take: ["character", "item", "amount"],
  strike: ["character", "hazard"],
  rumour: ["character", "deed", "other", "to"],
  reveal: ["character", "to"],
  begin: ["character", "standing", "other"],
  end: ["character", "standing", "other"],
  newcomer: ["name", "role"],
};
const DEEDS = ["seize", "harm", "extort"];

export async function whatif(run, other) {
  const [leverage, runs] = await Promise.all([run.read("interventions"), get("runs", run.signal)]);
  const isKin = (each) => each.name !== run.name && each.title === run.state.title && each.periods === run.state.periods;
  const options = [["", t("world.whatif.choose")], ...runs.filter(isKin).map(({ name }) => [name, name])];
  const addressOf = (name) => link("runs", run.name, "whatif", "", name);
  const found = other && (await run.read("comparisons", other));
  const steps = [forkForm(run, runs), interventionForm(run, leverage)];
  const forms = h("div", { class: "w-halves" }, other ? steps.reverse() : steps);
  const compared = [
    options.length > 1 &&
      h("div", { class: "w-controls" }, chooser("other", t("world.whatif.compare"), options, other ?? "", addressOf)),
    found ? comparison(run, found) : options.length < 2 && nothing(t("world.whatif.alone")),
  ];
  return [
    h("h2", {}, t("world.tab.whatif")),
    h("p", { class: "faded" }, t("world.whatif.about")),
    found?.parting ? [compared, forms] : [forms, compared],
  ];
}

const field = (key, control) => h("label", {}, t(`world.whatif.field.${key}`), control);

function form(id, work, ...children) {
  const [button, alert] = [h("button", {}, t(`world.whatif.${id}.send`)), alertLine()];
  const onsubmit = (event) => {
    event.preventDefault();
    attempt(button, alert, () => work(Object.fromEntries(new FormData(event.target))));
  };
  const action = h("div", { class: "w-action" }, button, alert);
  return h("form", { id, class: "sheet w-new", onsubmit }, h("h3", {}, t(`world.whatif.${id}`)), children, action);
}

function forkForm(run, runs) {
  const names = new Set(runs.map(({ name }) => name));
  let count = 1;
  while (names.has(`${run.name}-if-${count}`)) count += 1;
  const done = run.state.years_done;
  const fork = async ({ year, name }) => {
    const made = await post(path("runs", run.name, "forks"), { year: Number(year), name: name.trim() });
    location.hash = link("runs", made.name, "whatif", "", run.name);
  };
  return form(
    "fork",
    fork,
    h("p", { class: "faded" }, t("world.whatif.fork.about")),
    field("year", h("input", { name: "year", type: "number", required: true, min: 0, max: done, value: done >> 1 })),
    field("fork", h("input", { name: "name", required: true, maxlength: 100, value: `${run.name}-if-${count}` })),
  );
}

function interventionForm(run, leverage) {
  const select = (name, options, lang = run.lang) =>
    h(
      "select",
      { name, lang },
      options.map(([value, text]) => h("option", { value }, text)),
    );
  const named = (names) => Object.entries(names);
  const people = named(leverage.characters);
  const controls = {
    character: () => select("character", people),
    other: () => select("other", [...people.slice(1), ...people.slice(0, 1)]),
    to: () => select("to", [["", t("world.whatif.everyone")], ...people]),
    item: () => select("item", named(leverage.items)),
    hazard: () => select("hazard", named(leverage.hazards)),
    standing: () => select("standing", named(leverage.standings)),
    deed: () =>
      select(
        "deed",
        DEEDS.map((deed) => [deed, t(`world.whatif.deed.${deed}`)]),
        null,
      ),
    amount: () => h("input", { name: "amount", type: "number", required: true, min: 1, max: 1e9, value: 100 }),
    name: () => h("input", { name: "name", maxlength: 60, placeholder: t("world.whatif.any") }),
    role: () => h("input", { name: "role", maxlength: 60, placeholder: t("world.whatif.any") }),
  };
  const choices = { hazard: leverage.hazards, standing: leverage.standings };
  const isPossible = (kind) => FIELDS[kind].every((key) => !choices[key] || named(choices[key]).length);
  const kinds = Object.keys(FIELDS).filter(isPossible);
  const kind = select(
    "kind",
    kinds.map((each) => [each, t(`world.whatif.kind.${each}`)]),
    null,
  );
  const fields = h("div", { class: "w-fields" });
  const showOther = () => {
    const [standing, other] = ["standing", "other"].map((name) => fields.querySelector(`[name=${name}]`));
    if (standing) other.disabled = other.parentNode.hidden = !leverage.between_two.includes(standing.value);
  };
  const showFields = () => {
    fill(
      fields,
      FIELDS[kind.value].map((key) => field(key, controls[key]())),
    );
    showOther();
  };
  kind.addEventListener("change", showFields);
  fields.addEventListener("change", showOther);
  showFields();

  const waiting = h("div", { class: "w-waiting", "aria-live": "polite" });
  const showWaiting = () => fill(waiting, leverage.waiting.length > 0 && waitingList(run, leverage.waiting));
  const send = async (data) => {
    const given = Object.entries(data).filter(([, value]) => value.trim());
    const body = Object.fromEntries(given.map(([key, value]) => [key, key === "amount" ? Number(value) : value]));
    leverage.waiting.push(await post(path("runs", run.name, "interventions"), body));
    showWaiting();
  };
  showWaiting();
  const about = h("p", { class: "faded" }, t("world.whatif.intervene.about", { name: run.name, date: leverage.date }));
  return h("div", {}, form("intervene", send, about, field("kind", kind), fields), waiting);
}

function waitingList(run, waiting) {
  const alert = alertLine();
  const go = async () => {
    await run.resume({ years: Math.max(run.state.years, waiting.at(-1).year) });
    button.remove(); // a view is not redrawn while it has the keyboard's focus
  };
  const onclick = () => attempt(button, alert, go);
  const button = h("button", { id: "play-out", class: "primary", onclick }, t("world.whatif.go"));
  return [
    h("h3", {}, t("world.whatif.waiting")),
    h(
      "ol",
      { lang: run.lang },
      waiting.map(({ text }) => h("li", {}, text)),
    ),
    run.state.status !== "running" && h("div", { class: "w-action" }, button, alert),
  ];
}
