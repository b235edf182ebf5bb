// The first page's list of runs, and the form that starts one.

import { get, post } from "../api.js";
import { fill, h, link } from "../dom.js";
import { language, t } from "../words.js";
import { statusOf } from "./live.js";
import { alertLine, attempt, nothing } from "./parts.js";

const AT_FIRST = 4;

// The runs that there are come before the cases, and the form for another after them.
export async function home({ server, signal }) {
  const [runs, packs] = await Promise.all([get("runs", signal), get("packs", signal)]);
  const starter = h(
    "section",
    { class: "world w-home" },
    h(
      "div",
      {},
      h("h2", {}, t("world.home")),
      h("p", { class: "faded" }, t("world.home.about")),
      !runs.length && nothing(t("world.home.none")),
    ),
    form(packs, server),
  );
  const list = (some) => h("ul", { class: "w-runs" }, some.map(listed));
  const onclick = () => {
    starter.scrollIntoView();
    starter.querySelector("select").focus({ preventScroll: true });
  };
  const begun =
    runs.length > 0 &&
    h(
      "section",
      { class: "world w-begun" },
      h("header", {}, h("h2", {}, t("world.home.yours")), h("button", { onclick }, t("world.home.another"))),
      list(runs.slice(0, AT_FIRST)),
      runs.length > AT_FIRST &&
        h(
          "details",
          { id: "earlier-runs" },
          h("summary", {}, t("world.home.earlier", { count: runs.length - AT_FIRST })),
          list(runs.slice(AT_FIRST)),
        ),
    );
  return { begun, starter };
}

function listed(run) {
  return h(
    "li",
    {},
    h("a", { href: link("runs", run.name) }, h("b", { lang: run.language }, run.title), " ", run.name),
    h("span", { class: "faded" }, statusOf(run), " · ", run.model ?? t("world.built_in")),
  );
}

function form(packs, server) {
  const field = (key, control) => h("label", { class: `w-field-${key}` }, t(`world.new.${key}`), control);
  const count = (name, attributes) => field(name, h("input", { name, type: "number", ...attributes }));
  const preferred = packs.find((pack) => pack.language === language()) ?? packs[0];
  const about = h("p", { class: "story" });
  const describe = (pack) => (fill(about, pack.setting).lang = pack.language);
  describe(preferred);
  const choice = h(
    "select",
    { name: "pack", onchange: () => describe(packs[choice.selectedIndex]) },
    packs.map((pack) => h("option", { value: pack.id, lang: pack.language, selected: pack === preferred }, pack.title)),
  );
  const players = [
    h("option", { value: "" }, t("world.built_in")),
    server.model && h("option", { value: "model" }, server.model),
  ];
  const [button, alert] = [h("button", { class: "primary" }, t("world.new.start")), alertLine()];
  const start = async (data) => {
    const counts = ["years", "seed", "cast", "periods"].filter((key) => data.get(key));
    const run = await post("runs", {
      pack: data.get("pack"),
      name: data.get("name").trim() || null,
      use_model: Boolean(data.get("players")),
      ...Object.fromEntries(counts.map((key) => [key, Number(data.get(key))])),
    });
    location.hash = link("runs", run.name);
  };
  const onsubmit = (event) => {
    event.preventDefault();
    attempt(button, alert, () => start(new FormData(event.target)));
  };
  const placeholder = t("world.new.default");
  return h(
    "form",
    { class: "sheet w-new", onsubmit },
    h("h3", {}, t("world.new")),
    field("pack", choice),
    about,
    count("years", { min: 1, max: 100, value: 5, required: true }),
    count("seed", { value: 1, required: true }),
    count("cast", { min: 1, max: 200, placeholder }),
    count("periods", { min: 1, max: 366, placeholder }),
    field("name", h("input", { name: "name", maxlength: 100, placeholder, autocomplete: "off" })),
    field("players", h("select", { name: "players" }, players)),
    h("div", { class: "w-action" }, button, alert),
  );
}
