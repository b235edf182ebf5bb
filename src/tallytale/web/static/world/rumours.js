// The year's most retold rumours, and the path of one from mouth to mouth.

import { capitalised, h } from "../dom.js";
import { t } from "../words.js";
import { candour, factLink, nothing, person } from "./parts.js";

const DEEPEST_INDENT = 5;

export async function rumours(run, assertion) {
  const [widest, asked] = await Promise.all([
    run.read("years", run.year, "rumours"),
    assertion && run.read("rumours", assertion),
  ]);
  const shown = asked || widest[0];
  const entry = (each) =>
    h(
      "li",
      {},
      h(
        "a",
        {
          href: run.to("rumours", each.id),
          lang: run.lang,
          "aria-current": each.id === shown.id && "true",
          onclick: () => scrollTo(0, 0),
        },
        each.claim,
      ),
      h("p", { class: "faded" }, spread(each), candour(each.candour)),
    );
  if (!shown) return [h("h2", {}, t("world.tab.rumours")), nothing(t("world.rumours.none"))];
  const deed = shown.transaction && (await run.read("transactions", shown.transaction)).happening;
  return h(
    "div",
    { class: "w-with-margin" },
    h(
      "section",
      {},
      h("h2", {}, h("span", { lang: run.lang }, shown.claim), candour(shown.candour)),
      h("p", {}, h("span", { lang: run.lang }, shown.began), " ", h("span", { class: "faded" }, spread(shown))),
      deed && h("p", { class: "faded" }, t("world.rumours.behind"), factLink(run, deed.id, deed.text)),
      tree(run, shown.path, assertion !== shown.id && assertion),
    ),
    widest.length > 0 &&
      h(
        "aside",
        {},
        h("h3", {}, t("world.rumours.widest", { year: run.year })),
        h("ul", { class: "w-beliefs" }, widest.map(entry)),
      ),
  );
}

function spread(rumour) {
  return t("world.rumours.spread", { tellings: rumour.path.length, reached: rumour.reached });
}

// Each telling hangs from the one in which its teller heard it.
function tree(run, path, sought) {
  const ids = new Set(path.map((telling) => telling.id));
  const after = Map.groupBy(path, (telling) => (ids.has(telling.heard_in) ? telling.heard_in : null));
  const inPack = (names) => h("span", { lang: run.lang }, names.join(t("world.comma")));
  const branch = (id, depth) =>
    after.has(id) &&
    h(
      "ol",
      { class: `w-path${depth > DEEPEST_INDENT ? " w-flush" : ""}` },
      after
        .get(id)
        .map((telling) =>
          h(
            "li",
            {},
            h(
              "div",
              { class: "w-telling", "aria-current": telling.id === sought && "true" },
              person(run, telling.speaker),
              " ",
              h("span", { class: "faded", lang: run.lang }, capitalised(telling.date)),
              candour(telling.candour),
              h("p", { class: "story", lang: run.lang }, telling.words),
              h(
                "p",
                { class: "faded" },
                telling.believed_by.length
                  ? [t("world.rumours.believed"), inPack(telling.believed_by)]
                  : t("world.rumours.unbelieved"),
                telling.shows.length > 0 && [" · ", t("world.rumours.shows"), inPack(telling.shows)],
              ),
            ),
            branch(telling.id, depth + 1),
          ),
        ),
    );
  return branch(null, 0);
}
