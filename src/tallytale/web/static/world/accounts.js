// What the engine audited, refused and spent, over the whole run.

import { path, post } from "../api.js";
import { fill, h } from "../dom.js";
import { t } from "../words.js";
import { fieldsOf } from "./naming.js";
import { alertLine, attempt, mark, nothing, number, table } from "./parts.js";
import { postings } from "./slip.js";

const CALL_FIGURES = [
  "calls",
  "valid_at_once",
  "repairs",
  "repaired",
  "failed",
  "retries",
  "prompt_tokens",
  "completion_tokens",
];

export async function accounts(run) {
  const { refused, latest_refusals: latest, audited, calls } = await run.read("accounts");
  const figures = (pairs) =>
    h(
      "ul",
      { class: "w-figures" },
      pairs.map(([name, value]) => h("li", {}, h("span", {}, name), h("span", {}, number(value)))),
    );
  const spent = { ...calls, failed: calls.calls - calls.valid_at_once - calls.repaired };
  const allRefused = Object.values(refused).reduce((sum, count) => sum + count, 0);
  const passed = Object.entries(audited).map(([year, entries]) => [
    [t("world.year", { year }), mark("true", t("world.accounts.balanced"))],
    entries,
  ]);
  const section = (key, ...content) =>
    h(
      "section",
      {},
      h("h3", {}, t(`world.accounts.${key}`)),
      h("p", { class: "faded" }, t(`world.accounts.${key}.about`)),
      content,
    );
  return [
    h("h2", {}, t("world.accounts")),
    h(
      "div",
      { class: "w-halves" },
      h(
        "div",
        {},
        section(
          "audits",
          (run.auditor ??= auditor(run)),
          passed.length ? figures(passed.reverse()) : nothing(t("world.accounts.audits.none")),
        ),
      ),
      h(
        "div",
        {},
        section(
          "calls",
          calls.calls
            ? figures(CALL_FIGURES.map((key) => [t(`world.calls.${key}`), spent[key]]))
            : nothing(t("world.accounts.calls.none")),
        ),
        section(
          "refusals",
          latest.length
            ? [
                figures(Object.entries(refused).map(([reason, count]) => [t(`world.reason.${reason}`), count])),
                h("h4", {}, t("world.accounts.latest", { shown: latest.length, all: number(allRefused) })),
                latest.toReversed().map((each) => refusal(run, each)),
              ]
            : nothing(t("world.accounts.refusals.none")),
        ),
      ),
    ),
  ];
}

// Made once for a visit, so that its result outlasts the redrawing of a live run.
function auditor(run) {
  const [result, alert] = [h("div", { role: "status" }), alertLine()];
  const audit = async () => {
    fill(result, h("p", { class: "faded" }, t("world.accounts.auditing")));
    const { transactions, faults } = await post(path("runs", run.name, "audit")).finally(() => fill(result));
    const verdict = t(faults.length ? "world.accounts.faulty" : "world.accounts.sound", {
      count: number(transactions),
    });
    fill(
      result,
      h("p", { class: `w-${!faults.length}` }, verdict),
      faults.map((fault) => h("p", {}, fault)),
    );
  };
  const button = h("button", { onclick: () => attempt(button, alert, audit) }, t("world.accounts.audit"));
  return [h("span", { class: "w-action" }, button, alert), result];
}

function refusal(run, { year, period, reason, request }) {
  const who = typeof request.actor === "string" ? ` · ${run.nameOf(request.actor)}` : "";
  const when = [t("world.year", { year }), " · ", h("span", { lang: run.lang }, run.setting.seasons[period - 1], who)];
  return h(
    "details",
    { class: "w-refusal" },
    h("summary", {}, when, mark("false", t(`world.reason.${reason}`))),
    table([t("world.accounts.field"), t("world.accounts.value")], fieldsOf(run, request)),
    request.postings?.length > 0 && postings(run, request.postings),
  );
}
