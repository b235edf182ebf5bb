// Who is bound to whom and why, with a map of it. For one character, also what it believes that people have done.

import { h, svg } from "../dom.js";
import { t } from "../words.js";
import { bondLists, degree } from "./bonds.js";
import { castOptions, chooser, factLink, mark, nothing, person, signed } from "./parts.js";

const MOST_DRAWN = 24;
const [WIDTH, ROW, REACH, DOT] = [680, 62, 205, 7];

export async function ties(run, asked = "") {
  const found = await run.read("years", run.year, "ties", asked ? { believer: asked } : {});
  const { real, believed, bonds } = found;
  const drawn = nearest(found, asked);
  const warmth = new Map(real.map((tie) => [`${tie.source} ${tie.target}`, tie.warmth]));
  const name = run.nameOf(asked);
  const key = (kind) =>
    h(
      "li",
      {},
      svg("svg", { viewBox: "0 0 30 8" }, svg("path", { class: `w-tie-${kind}`, d: "M0 4H30" })),
      t(`world.ties.key.${kind}`),
    );
  const cast = [["", t("world.everyone")], ...castOptions(run)];
  const addressOf = (who) => run.to("ties", ...(who ? [who] : []));
  return [
    h("h2", {}, asked ? t("world.ties", { name }) : t("world.ties.all", run)),
    h(
      "div",
      { class: "w-controls" },
      chooser("who", t("world.ties.whose"), cast, asked, addressOf, run.lang),
      h("span", { class: "faded" }, t("world.ties.about")),
    ),
    h(
      "div",
      { class: "w-with-margin w-ties" },
      h("div", {}, bondLists(run, found)),
      h(
        "div",
        { class: "w-ties-margin" },
        h(
          "figure",
          { class: "sheet w-web" },
          web(run, drawn, asked, bonds, believed),
          h(
            "figcaption",
            { class: "faded" },
            h("ul", { class: "w-key" }, ["feud", "friendship", "grudge", ...(asked ? ["true", "false"] : [])].map(key)),
            t(asked ? "world.ties.arrows" : "world.ties.choose", { name }),
            drawn.length < found.people.length && [" ", t("world.ties.some")],
          ),
        ),
        Boolean(asked) &&
          h(
            "section",
            {},
            h("h3", {}, t("world.ties.beliefs", { name })),
            believed.length
              ? h(
                  "ul",
                  { class: "w-beliefs" },
                  believed.toSorted((a, b) => a.true - b.true).map((each) => belief(run, each, warmth)),
                )
              : nothing(t("world.ties.none")),
          ),
      ),
    ),
  ];
}

// In a crowd: the one chosen, then those in the bonds listed, then those believed about.
function nearest({ people, bonds, believed }, chosen) {
  const bound = bonds.flatMap((bond) => [bond.one, bond.other]);
  const ranked = new Set([chosen, ...bound, ...believed.flatMap((tie) => [tie.source, tie.target]), ...people]);
  const drawn = new Set([...ranked].filter((who) => people.includes(who)).slice(0, MOST_DRAWN));
  return people.filter((who) => drawn.has(who));
}

// People stand on two facing arcs, at even heights, so that no name can cover another.
function web(run, drawn, believer, bonds, believed) {
  const rows = Math.max(1, Math.ceil(drawn.length / 2));
  const places = new Map(
    drawn.map((who, index) => {
      const [side, row] = index < rows ? [-1, index] : [1, index - rows];
      const height = (row + 0.5) / rows - 0.5;
      return [who, { side, x: side * REACH * Math.sqrt(1 - 3.6 * height ** 2), y: height * rows * ROW }];
    }),
  );
  const isDrawn = (tie) => tie.source !== tie.target && places.has(tie.source) && places.has(tie.target);
  const curve = (tie) => chord(places.get(tie.source), places.get(tie.target), tie.true === false ? 0.14 : 0.06);
  const bound = bonds.map((bond) => ({ ...bond, source: bond.one, target: bond.other }));
  const touched = new Set([believer, ...[...bound, ...believed].flatMap((tie) => [tie.source, tie.target])]);
  const feeling = (tie) =>
    svg(
      "path",
      { class: `w-tie-${tie.kind}`, d: curve(tie), style: { "stroke-width": 1 + Math.abs(tie.warmth) * 0.55 } },
      svg("title", {}, [t(`world.ties.key.${tie.kind}`), run.nameOf(tie.one), run.nameOf(tie.other)].join(" · ")),
    );
  const arrow = (tie) =>
    svg(
      "path",
      { class: `w-tie-${tie.true}`, d: curve(tie), "marker-end": `url(#head-${tie.true})` },
      svg("title", {}, tie.text),
    );
  const head = (truth) =>
    svg(
      "marker",
      { id: `head-${truth}`, viewBox: "0 0 10 10", refX: 8, refY: 5, markerWidth: 5, markerHeight: 5, orient: "auto" },
      svg("path", { class: `w-${truth}`, d: "M0 0L10 5L0 10z" }),
    );
  const node = ([who, { side, x, y }]) => {
    const [first, ...others] = run.nameOf(who).split(" ");
    const line = (text, dy) => svg("tspan", { x: x + side * (DOT + 8), dy }, text);
    const lines = others.length
      ? [line(`${first} `, "-0.2em"), line(others.join(" "), "1.05em")]
      : line(first, "0.35em");
    return svg(
      "a",
      { href: run.to("ties", who), class: Boolean(believer) && !touched.has(who) && "w-apart", "aria-current": who === believer && "true" },
      svg("circle", { cx: x, cy: y, r: DOT }),
      svg("text", { y, lang: run.lang, "text-anchor": side < 0 ? "end" : "start" }, lines),
    );
  };
  return svg(
    "svg",
    {
      viewBox: [-WIDTH / 2, (-rows * ROW) / 2, WIDTH, rows * ROW].join(" "),
      role: "group",
      "aria-label": t("world.tab.ties"),
    },
    svg("defs", {}, head(true), head(false)),
    bound.filter(isDrawn).map(feeling),
    believed.filter(isDrawn).map(arrow),
    [...places].map(node),
  );
}

// Bends towards the middle, and a little to its own right, so that a tie and its answer do not coincide.
function chord(from, to, bend) {
  const x = (from.x + to.x) * 0.22 - (to.y - from.y) * bend;
  const y = (from.y + to.y) * 0.22 + (to.x - from.x) * bend;
  const short = (DOT + 4) / Math.hypot(to.x - x, to.y - y);
  return `M${from.x} ${from.y}Q${x} ${y} ${to.x + (x - to.x) * short} ${to.y + (y - to.y) * short}`;
}

function belief(run, tie, warmth) {
  const figure = warmth.get(`${tie.target} ${tie.source}`) ?? 0;
  const felt = `${degree(figure)} ${signed(figure)}`;
  return h(
    "li",
    {},
    h("span", { class: "story", lang: run.lang }, tie.text),
    mark(tie.true, t(`world.ties.${tie.true}`)),
    h(
      "p",
      { class: "faded" },
      tie.heard_from
        ? [t("world.ties.from"), person(run, tie.heard_from)]
        : t(`world.origin.${tie.origin ?? "imagined"}`),
      tie.assertion && [" · ", h("a", { href: run.to("rumours", tie.assertion) }, t("world.ties.path"))],
      tie.transaction && [" · ", factLink(run, tie.transaction)],
      h("br"),
      t("world.ties.felt", { who: run.nameOf(tie.target), whom: run.nameOf(tie.source), felt }),
    ),
  );
}
