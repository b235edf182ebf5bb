// A run's first page: one saga in full, with its people's words beside the ledger's, and the way to the others.

import { capitalised, h, link } from "../dom.js";
import { t } from "../words.js";
import { chronicle } from "./chronicle.js";
import { factLink, mark, nothing } from "./parts.js";

const MOST_INTRODUCED = 4;

export async function sagas(run, asked) {
  const [all, latest] = await Promise.all([found(run), !asked && chronicle(run)]);
  const shown = asked ? all.find((each) => each.id === asked) : all[0];
  const others = all.filter((each) => each !== shown);
  return [
    !asked && shown && h("p", { class: "story w-setting w-saga-setting", lang: run.lang }, run.setting.text),
    shown ? saga(run, shown) : nothing(t(asked ? "world.sagas.gone" : "world.sagas.none")),
    others.length > 0 &&
      h(
        "section",
        { class: "w-more-sagas" },
        h("h2", {}, t("world.sagas.more")),
        h(
          "ul",
          {},
          others.map((each) => opening(run, each)),
        ),
      ),
    latest,
  ];
}

// Once a live run has a saga, it is looked for again only each year, so that it is not rewritten under its reader.
async function found(run) {
  const { years_done: year } = run.state;
  if (run.sagas?.year !== year || !run.sagas.all.length) run.sagas = { year, all: await run.read("sagas") };
  return run.sagas.all;
}

function opening(run, { id, title, dates, beginning }) {
  return h(
    "li",
    { class: "sheet", lang: run.lang },
    h("p", { class: "faded" }, capitalised(dates)),
    h("h3", {}, h("a", { href: run.to("sagas", id) }, title)),
    h("p", { class: "story" }, beginning),
  );
}

function saga(run, { title, dates, beginning, characters, last_year: year, steps, end }) {
  const introduced = (who) =>
    h(
      "li",
      {},
      h("a", { class: "w-person", href: link("runs", run.name, "life", year, who) }, run.nameOf(who)),
      " ",
      h("span", { class: "faded" }, run.memberOf(who)?.role),
    );
  return h(
    "article",
    { class: "w-saga" },
    h(
      "header",
      { lang: run.lang },
      h("p", { class: "faded" }, capitalised(dates)),
      h("h2", {}, title),
      h("p", { class: "story" }, beginning),
      h("ul", { class: "w-saga-cast" }, characters.slice(0, MOST_INTRODUCED).map(introduced)),
    ),
    h("div", { class: "w-saga-captions faded" }, h("span", {}, t("world.sagas.told")), h("span", {}, t("world.life.recorded"))),
    h(
      "ol",
      {},
      steps.map((each) => step(run, each)),
    ),
    h("footer", {}, h("p", { class: "story", lang: run.lang }, end)),
  );
}

function step(run, each) {
  const quoted = (leadsUp) => {
    const quotes = each.quotes.filter((one) => one.leads_up === leadsUp);
    return quotes.length > 0 && h("div", { class: "w-saga-told" }, quotes.map((one) => quote(run, one)));
  };
  return h(
    "li",
    { class: each.parts_from_ledger && "w-parts" },
    h("h3", { lang: run.lang }, each.lead, " ", h("small", { class: "faded" }, capitalised(each.date))),
    quoted(true),
    h(
      "p",
      { class: "w-saga-record" },
      entry(run, each),
      each.transactions.filter((id) => id !== each.id).map((id) => [" ", factLink(run, id)]),
      each.hidden && mark("plain", t("world.hidden")),
      each.parts_from_ledger && mark("false", t("world.sagas.not_so")),
    ),
    quoted(false),
  );
}

// What was done is in the ledger. What was only said, remembered or written is on the page that holds it.
function entry(run, { id, year, period, text }) {
  if (id?.startsWith("T")) return factLink(run, id, text);
  const teller = id?.slice(id.indexOf(".") + 1, id.lastIndexOf(".")); // a life event is E<year>.<teller>.<number>
  const [view, what] = !id ? ["days", period] : id.startsWith("A") ? ["rumours", id] : ["life", teller];
  return h(
    "a",
    { class: "w-fact", href: link("runs", run.name, view, year, what) },
    h("span", { lang: run.lang }, text),
    " ",
    h("span", { class: "w-ref" }, t(`world.sagas.in.${view}`)),
  );
}

function quote(run, { kind, source, text }) {
  const label = mark("plain", t("world.story"));
  label.title = t("world.story.about");
  return h(
    "figure",
    { lang: run.lang },
    h("blockquote", { class: kind === "narration" ? "story w-quoted" : "story" }, kind === "narration" ? text : h("q", {}, text)),
    h("figcaption", { class: "faded" }, capitalised(source), label),
  );
}
