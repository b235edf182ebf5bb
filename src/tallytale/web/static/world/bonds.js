// Feuds, grudges, friendships and standings, each with its reasons.

import { h } from "../dom.js";
import { t } from "../words.js";
import { factLink, nothing, person, signed } from "./parts.js";

const LIMIT = 10;
const DEGREES = [
  [7, "devoted"],
  [4, "fond"],
  [1, "warm"],
];
const COLD = { devoted: "hates", fond: "resents", warm: "cool" };

export function degree(warmth) {
  const word = DEGREES.find(([least]) => Math.abs(warmth) >= least)?.[1];
  return t(`world.felt.${!word ? "indifferent" : warmth < 0 ? COLD[word] : word}`);
}

export function bondLists(run, { bonds, standings, totals }) {
  const section = (kind, entries) =>
    entries.length > 0 &&
    h(
      "section",
      { class: `w-bonds w-bonds-${kind}` },
      h("h3", {}, t(`world.bonds.${kind}`), " ", h("small", { class: "faded" }, t(`world.bonds.${kind}.about`))),
      h("ul", {}, entries),
      entries.length < totals[kind] &&
        h("p", { class: "faded" }, t("world.more", { count: totals[kind] - entries.length })),
    );
  const ofKind = (kind) => bonds.filter((each) => each.kind === kind).map((each) => bond(run, each));
  const held = (each) => h("li", {}, h("h4", { lang: run.lang }, each.text), grounds(run, [each.ground]));
  if (!bonds.length && !standings.length) return nothing(t("world.bonds.none"));
  return [
    ["feud", "friendship", "grudge"].map((kind) => section(kind, ofKind(kind))),
    section("standing", standings.map(held)),
  ];
}

function bond(run, { kind, one, other, warmth, returned, grounds: reasons, all_grounds: all }) {
  return h(
    "li",
    {},
    h("h4", {}, person(run, one), t(kind === "grudge" ? "world.bonds.against" : "world.bonds.and"), person(run, other)),
    h(
      "div",
      { class: "w-gauges" },
      gauge(run, one, warmth),
      gauge(run, other, returned),
      h(
        "span",
        { class: "w-scale", "aria-hidden": "true" },
        [-LIMIT, 0, LIMIT].map((at) => h("span", {}, `${signed(at)} ${at ? degree(at) : ""}`)),
      ),
    ),
    grounds(run, reasons),
    all > reasons.length && h("p", { class: "faded" }, t("world.bonds.some", { shown: reasons.length, all })),
  );
}

function gauge(run, who, warmth) {
  const [name, reach] = [run.nameOf(who), (50 * Math.abs(warmth)) / LIMIT];
  const reading = `${degree(warmth)} ${signed(warmth)}`;
  const range = { "aria-valuemin": -LIMIT, "aria-valuemax": LIMIT, "aria-valuenow": warmth, "aria-valuetext": reading };
  const style = { left: `${warmth < 0 ? 50 - reach : 50}%`, width: `${reach}%` };
  return [
    h("span", { lang: run.lang }, name),
    h(
      "span",
      { class: "w-gauge", role: "meter", "aria-label": name, ...range },
      h("i", { class: warmth < 0 ? "w-cold" : "w-warm", style }),
    ),
    h("span", {}, reading),
  ];
}

function grounds(run, list) {
  const line = ({ year, transaction, text }) =>
    h(
      "li",
      {},
      h("span", { class: "w-date" }, year ? t("world.year", { year }) : t("world.opening")),
      h("span", {}, factLink(run, transaction, text)),
    );
  return h("ol", { class: "w-daybook" }, list.map(line));
}
