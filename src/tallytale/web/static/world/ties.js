// What one character believes that people have done to each other, drawn over what they really feel.

import { h, svg } from "../dom.js";
import { t } from "../words.js";
import { castOptions, chooser, factLink, mark, nothing, person, signed } from "./parts.js";

const MOST_DRAWN = 24;
const [WIDTH, ROW, REACH, DOT] = [680, 62, 205, 7];

export async function ties(run, believer = run.setting.cast[0].id) {
  const { real, believed } = await run.read("years", run.year, "ties", { believer });
  const drawn = nearest(run, believer, real, believed);
  const warmth = new Map(real.map((tie) => [`${tie.source} ${tie.target}`, tie.warmth]));
  const name = run.nameOf(believer);
  const key = (kind) =>
    h(
      "li",
      {},
      svg("svg", { viewBox: "0 0 30 8" }, svg("path", { class: `w-tie-${kind}`, d: "M0 4H30" })),
      t(`world.ties.key.${kind}`),
    );
  return [
    h("h2", {}, t("world.ties", { name })),
    h(
      "div",
      { class: "w-controls" },
      chooser("who", t("world.ties.eyes"), castOptions(run), believer, (who) => run.to("ties", who), run.lang),
      h("span", { class: "faded" }, t("world.ties.about")),
    ),
    h(
      "div",
      { class: "w-with-margin w-wide-margin" },
      h(
        "figure",
        { class: "sheet w-web" },
        web(run, drawn, believer, real, believed),
        h(
          "figcaption",
          { class: "faded" },
          h("ul", { class: "w-key" }, ["true", "false", "warm", "cold"].map(key)),
          drawn.length < run.setting.cast.length && t("world.ties.some", { name }),
        ),
      ),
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
  ];
}

// In a crowd: the believer, then those believed about, then those with the strongest ties to the believer.
function nearest(run, believer, real, believed) {
  const everyone = run.setting.cast.map((member) => member.id);
  if (everyone.length <= MOST_DRAWN) return everyone;
  const ends = (tie) => [tie.source, tie.target];
  const own = real
    .filter((tie) => ends(tie).includes(believer))
    .sort((a, b) => Math.abs(b.warmth) - Math.abs(a.warmth));
  const ranked = [...new Set([believer, ...believed.flatMap(ends), ...own.flatMap(ends)])];
  const chosen = new Set(ranked.slice(0, MOST_DRAWN));
  return everyone.filter((who) => chosen.has(who));
}

// People stand on two facing arcs, at even heights, so that no name can cover another.
function web(run, drawn, believer, real, believed) {
  const rows = Math.ceil(drawn.length / 2);
  const places = new Map(
    drawn.map((who, index) => {
      const [side, row] = index < rows ? [-1, index] : [1, index - rows];
      const height = (row + 0.5) / rows - 0.5;
      return [who, { side, x: side * REACH * Math.sqrt(1 - 3.6 * height ** 2), y: height * rows * ROW }];
    }),
  );
  const isDrawn = (tie) => tie.source !== tie.target && places.has(tie.source) && places.has(tie.target);
  const curve = (tie) => chord(places.get(tie.source), places.get(tie.target), tie.true === false ? 0.14 : 0.06);
  const feeling = (tie) =>
    svg("path", {
      class: tie.warmth > 0 ? "w-tie-warm" : "w-tie-cold",
      d: curve(tie),
      style: { "stroke-width": 0.5 + Math.abs(tie.warmth) * 0.45, opacity: 0.1 + Math.abs(tie.warmth) * 0.018 },
    });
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
      { href: run.to("ties", who), "aria-current": who === believer && "true" },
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
    real.filter(isDrawn).map(feeling),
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
  const felt = signed(warmth.get(`${tie.target} ${tie.source}`) ?? 0);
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
