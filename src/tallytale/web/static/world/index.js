// The pages for runs. An address is #/runs/NAME/VIEW/YEAR/…, and may end in ~TRANSACTION to lay a slip over the view.

import { Refused, get, path } from "../api.js";
import { fill, h, link } from "../dom.js";
import { language, t } from "../words.js";
import { accounts } from "./accounts.js";
import { chronicle } from "./chronicle.js";
import { days } from "./days.js";
import { fortunes } from "./fortunes.js";
import { life } from "./life.js";
import { canExtend, progress } from "./live.js";
import { gameButton, nothing, whenShown } from "./parts.js";
import { people } from "./people.js";
import { rumours } from "./rumours.js";
import { sagas } from "./sagas.js";
import { slip } from "./slip.js";
import { ties } from "./ties.js";
import { whatif } from "./what-if.js";

export { home } from "./home.js";

const VIEWS = { sagas, chronicle, people, life, days, ties, rumours, fortunes, whatif, accounts };
const TABS = Object.keys(VIEWS).filter((name) => name !== "life");
const REDRAW_MILLISECONDS = 1500;
const IN_USE = ":focus-visible, select:focus, details[open], .w-fact[aria-current]";

export async function view(address, context) {
  const { server, signal } = context;
  const { parts, fact } = parsed(address);
  const [name, section, year, ...rest] = parts;
  const shown = section || "sagas";
  if (!name || !Object.hasOwn(VIEWS, shown) || (year && !/^[1-9]\d*$/.test(year))) {
    throw new Refused(404, t("world.no_page"));
  }
  const read = (...tail) => {
    const query = typeof tail.at(-1) === "object" ? `?${new URLSearchParams(tail.pop())}` : "";
    return get(path("runs", name, ...tail) + query, signal);
  };
  const outline = () => read("setting", { language: language() });
  const state = await read();
  const setting = await outline();

  // What every view is given. Without a year in the address, it keeps up with the run.
  const run = {
    name,
    state,
    setting,
    server,
    signal,
    lang: setting.language,
    read,
    memberOf: (who) => run.setting.cast.find((member) => member.id === who),
    nameOf: (who) => run.memberOf(who)?.name ?? who,
    to: (other, ...tail) => link("runs", name, other, run.year, ...tail),
    toFact: (id) => link("runs", ...parts, ...(id ? [`~${id}`] : [])),
  };
  const paper = slip(run);
  run.openFact = paper.open;
  context.subject = ["runs", name, shown, ["life", "sagas"].includes(shown) && rest[0]].join("/");
  context.keep(() => {
    const isHere = location.hash === run.toFact() || location.hash.startsWith(`${run.toFact()}/~`);
    if (isHere) paper.show(decodeURIComponent(location.hash.slice(run.toFact().length + 2)));
    return isHere;
  });

  const [tabs, body] = [h("nav", { class: "w-tabs", "aria-label": t("world.views") }), h("div", { class: "w-body" })];
  const scrubber = yearScrubber(run, (chosen) =>
    link("runs", name, shown, chosen, ...(shown === "rumours" ? [] : rest)),
  );
  let isSettled;
  const draw = async () => {
    run.year = Number(year) || run.state.year;
    isSettled = Boolean(year) && Number(year) <= run.state.years_done;
    scrubber.update();
    const isReady = run.state.year || shown === "whatif";
    const content = isReady ? await VIEWS[shown](run, ...rest) : nothing(t("world.not_begun"));
    fill(body, content);
    fill(
      tabs,
      TABS.map((each) => tab(each, shown, link("runs", name, each, ...(year ? [year] : [])))),
    );
  };
  await draw();

  const redraw = throttled(async () => {
    run.setting = await outline(); // people come and go
    await draw();
  }, signal);
  const onChange = () => {
    scrubber.update();
    if (!isSettled && !body.querySelector(IN_USE)) redraw();
  };
  if (fact) whenShown(signal, () => paper.show(fact));
  return h(
    "div",
    { class: "world" },
    h(
      "header",
      { class: "w-head" },
      h("h1", {}, h("span", { lang: run.lang }, setting.title), " ", h("small", {}, name)),
      mysteryButton(run),
      h("p", { class: "w-speaker" }, setting.who_speaks),
    ),
    progress(run, onChange),
    h("div", { class: "w-bar" }, tabs, !["sagas", "whatif"].includes(shown) && scrubber.element),
    body,
    paper.element,
  );
}

function parsed(address) {
  const hasFact = address.length > 1 && address.at(-1).startsWith("~");
  return hasFact ? { parts: address.slice(0, -1), fact: address.at(-1).slice(1) } : { parts: address, fact: null };
}

function mysteryButton(run) {
  const advice = () => (run.state.status !== "finished" ? "wait" : canExtend(run.state) ? "extend" : "another");
  const reworded = (error) => error.status === 409 && t("world.mystery.none") + t(`world.mystery.${advice()}`);
  return gameButton(run, t("world.mystery"), "mysteries", () => ({ seed: Math.floor(Math.random() * 1e6) }), reworded);
}

function tab(name, shown, href) {
  const current = name === (shown === "life" ? "people" : shown);
  return h("a", { href, "aria-current": current && "page" }, t(`world.tab.${name}`));
}

function yearScrubber(run, addressOf) {
  const label = h("label", { for: "year" });
  const name = () => fill(label, t("world.year", { year: range.value }));
  const onchange = () => location.replace(addressOf(range.value));
  const range = h("input", { id: "year", type: "range", min: 1, oninput: name, onchange });
  const element = h("div", { class: "w-scrubber" }, label, range);
  const update = () => {
    element.hidden = !run.state.year;
    range.max = run.state.year;
    range.disabled = run.state.year < 2;
    if (!range.matches(":active")) range.value = run.year;
    name();
  };
  return { element, update };
}

// Works at once, then rests. Whatever was asked for in the meantime is done once more afterwards.
function throttled(work, signal) {
  let [busy, wanted] = [false, false];
  return async () => {
    wanted = true;
    if (busy) return;
    busy = true;
    while (wanted && !signal.aborted) {
      wanted = false;
      await work().catch(() => {}); // what is drawn stays, and the progress line reports a lost server
      await new Promise((resolve) => setTimeout(resolve, REDRAW_MILLISECONDS));
    }
    busy = false;
  };
}
