// How far a run has come, kept up to date, with the controls that stop, resume and extend it.

import { follow, path, post } from "../api.js";
import { fill, h, link } from "../dom.js";
import { language, t } from "../words.js";
import { alertLine, attempt, daybook } from "./parts.js";

const LATEST = 3;
const MOST_YEARS = 100;
const RETRY_MILLISECONDS = 3000;

const isWaiting = (state) => state.status === "stopped" && state.waits_for.length > 0;

export function statusOf(state) {
  if (isWaiting(state)) {
    const names = new Intl.ListFormat(language()).format(state.waits_for.map((each) => each.name));
    return t("seat.waiting", { ...state, names, year: Math.min(state.years, state.years_done + 1) });
  }
  return t(state.year ? `world.status.${state.status}` : "world.status.unbegun", state);
}

export function canExtend(state) {
  return state.status !== "running" && state.years < MOST_YEARS;
}

export function progress(run, onChange) {
  const status = h("span", { class: "w-status" });
  const meter = h("progress", { "aria-label": t("world.progress") });
  const [alert, ticker] = [alertLine(), h("div", { class: "w-ticker" })];
  const send = (verb, body) => async () => {
    accept(await post(path("runs", run.name, verb), body));
    listen();
  };
  run.resume = (body) => send("resume", body)();
  const onclick = () => attempt(toggle, alert, send(run.state.status === "running" ? "stop" : "resume"));
  const toggle = h("button", { id: "toggle", onclick });
  const years = h("input", { id: "years", type: "number", required: true, max: MOST_YEARS });
  const extend = h("button", {}, t("world.extend"));
  const onsubmit = (event) => {
    event.preventDefault();
    attempt(extend, alert, send("resume", { years: Number(years.value) }));
  };
  const longer = h("form", { onsubmit }, h("label", { for: "years" }, t("world.extend.years")), years, extend);
  const seats = h("span", { class: "seat-row" });
  const element = h("div", { class: "w-progress" }, status, meter, longer, toggle, seats, alert, ticker);

  function draw() {
    const { state } = run;
    element.dataset.status = state.status;
    const season = state.year && state.status !== "finished" && run.setting.seasons[state.period - 1];
    fill(status, statusOf(state), season ? [" · ", h("span", { lang: run.lang }, season)] : null);
    Object.assign(meter, { max: state.last_step, value: Math.max(0, state.step) });
    toggle.textContent = t(state.status === "running" ? "world.stop" : "world.resume");
    meter.hidden = state.status === "finished";
    toggle.hidden = meter.hidden || isWaiting(state);
    const toSeat = ({ id, name }) => h("a", { href: link("live", run.name, id) }, t("seat.of", { name }));
    if (!seats.contains(document.activeElement)) fill(seats, state.waits_for.map(toSeat));
    longer.hidden = !canExtend(state);
    ticker.hidden = state.status !== "running";
    years.min = state.years + 1;
    if (Number(years.value) <= state.years) years.value = Math.min(MOST_YEARS, state.years + 5);
    if (state.problem) fill(alert, state.problem);
  }

  function accept(state) {
    if (state.step < run.state.step) return;
    const hasMoved = state.step !== run.state.step;
    run.state = state;
    draw();
    if (hasMoved) onChange();
  }

  let [isListening, isLost, latest] = [false, false, []];
  async function listen() {
    if (isListening) return;
    isListening = true;
    while (!run.signal.aborted && run.state.status !== "finished") {
      try {
        for await (const news of follow(path("runs", run.name, "follow"), run.signal)) {
          if (isLost) fill(alert);
          isLost = false;
          accept(news.run);
          latest = [...new Map([...latest, ...news.happenings].map((each) => [each.id, each])).values()].slice(-LATEST);
          if (!ticker.contains(document.activeElement)) fill(ticker, daybook(run, latest));
        }
      } catch {
        isLost = true;
        fill(alert, t("world.lost"));
        await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
      }
    }
    isListening = false;
  }

  draw();
  listen();
  return element;
}
