// Wealth, rank and the money supply over the years.

import { h, svg } from "../dom.js";
import { t } from "../words.js";
import { castOptions, chooser, hasCome, nothing, number, person, table } from "./parts.js";

const MOST_YEAR_LABELS = 10;

export async function fortunes(run, asked) {
  const years = await run.read("fortunes");
  if (years.length < 2) return [h("h2", {}, t("world.fortunes")), nothing(t("world.fortunes.none"))];
  const now = years.findLast((each) => each.year <= run.year);
  const wealth = (who, year = now) => (Object.hasOwn(year.wealth, who) ? year.wealth[who] : null);
  const come = run.setting.cast.filter((member) => hasCome(run, member));
  const cast = come.map((member) => member.id).sort((a, b) => (wealth(b) ?? -1) - (wealth(a) ?? -1));
  const chosen = cast.includes(asked) ? asked : cast[0];
  const wealthOf = (who) => ({
    title: run.nameOf(who),
    isChosen: who === chosen,
    values: years.map((each) => wealth(who, each)),
  });
  const supply = { title: t("world.fortunes.supply"), isChosen: true, values: years.map((each) => each.money_supply) };
  const caption = (heading, note) => h("figcaption", {}, h("h3", {}, heading), h("p", { class: "faded" }, note));
  const unit = { money: run.setting.money, year: now.year };
  const absence = ({ gone, has_left: hasLeft }) => (!gone || gone > now.year ? "newcomer" : hasLeft ? "left" : "dead");
  const row = (who) => [
    person(run, who),
    rankStrip(run, years, who),
    wealth(who) === null
      ? t(`world.${absence(run.memberOf(who))}`)
      : h("span", { lang: run.lang }, run.setting.ranks[now.rank[who]]),
    wealth(who) === null ? "—" : number(wealth(who)),
  ];
  return [
    h("h2", {}, t("world.fortunes")),
    h(
      "div",
      { class: "w-controls" },
      chooser("who", t("world.fortunes.follow"), castOptions(run), chosen, (who) => run.to("fortunes", who), run.lang),
    ),
    h(
      "div",
      { class: "w-halves" },
      h(
        "figure",
        { class: "sheet" },
        caption(t("world.fortunes.wealth"), t("world.fortunes.wealth.about", { ...unit, name: run.nameOf(chosen) })),
        chart(years, now, [...cast.filter((who) => who !== chosen), chosen].map(wealthOf)),
      ),
      h(
        "figure",
        { class: "sheet" },
        caption(supply.title, t("world.fortunes.supply.about", { ...unit, supply: number(now.money_supply) })),
        chart(years, now, [supply]),
      ),
    ),
    h("h3", {}, t("world.fortunes.ranks")),
    h(
      "ul",
      { class: "w-key faded", lang: run.lang },
      run.setting.ranks.map((name, rank) => h("li", {}, h("i", { style: { opacity: shade(run, rank) } }), name)),
    ),
    table(
      [t("world.days.who"), t("world.fortunes.span", years.at(-1)), t("world.year", now), t("world.fortunes.wealth")],
      cast.map(row),
      { class: "w-table w-ranks" },
    ),
  ];
}

// The lines stretch to fit, and the labels are ordinary text, so that a phone can read them.
export function chart(years, now, lines) {
  const [first, last] = [years[0].year, years.at(-1).year];
  const most = lines.reduce((highest, line) => Math.max(highest, ...line.values), 4);
  const unit = 10 ** Math.floor(Math.log10(most / 4));
  const step = [1, 2, 5, 10].map((each) => each * unit).find((each) => each * 5 >= most);
  const top = Math.ceil(most / step) * step;
  const levels = Array.from({ length: top / step + 1 }, (_, index) => index * step);
  const [x, y] = [(year) => (100 * (year - first)) / (last - first), (value) => 100 - (100 * value) / top];
  const drawn = ({ title, isChosen, values }) => {
    const points = values.flatMap((value, index) => (value === null ? [] : [x(years[index].year), y(value)]));
    return svg("polyline", { class: isChosen && "w-chosen", points: points.join(" ") }, svg("title", {}, title));
  };
  const labelled = years.filter(({ year }) => year % Math.ceil((last - first) / MOST_YEAR_LABELS) === 0);
  const main = lines.at(-1);
  const spoken = `${main.title}: ${main.values.filter((value) => value !== null).join(", ")}`;
  return h(
    "div",
    { class: "w-chart", role: "img", "aria-label": spoken },
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      levels.map((level) => svg("path", { d: `M0 ${y(level)}H100` })),
      svg("path", { class: "w-now", d: `M${x(now.year)} 0V100` }),
      lines.map(drawn),
    ),
    levels.map((level) => h("span", { class: "w-level", style: { top: `${y(level)}%` } }, number(level))),
    labelled.map(({ year }) => h("span", { class: "w-tick", style: { left: `${x(year)}%` } }, year)),
  );
}

function shade(run, rank) {
  return 0.14 + (0.86 * rank) / Math.max(1, run.setting.ranks.length - 1);
}

function rankStrip(run, years, who) {
  const spells = [];
  for (const { rank } of years.filter((each) => Object.hasOwn(each.rank, who))) {
    if (spells.at(-1)?.rank === rank[who]) spells.at(-1).length += 1;
    else spells.push({ rank: rank[who], length: 1 });
  }
  const spell = ({ rank, length }) =>
    h("i", {
      title: run.setting.ranks[rank],
      style: { width: `${(100 * length) / years.length}%`, opacity: shade(run, rank) },
    });
  const spoken = spells.map(({ rank }) => run.setting.ranks[rank]).join(" → ");
  const before = years.findIndex((each) => Object.hasOwn(each.rank, who));
  const wait = h("span", { style: { width: `${(100 * Math.max(0, before)) / years.length}%` } });
  return h("span", { class: "w-strip", role: "img", "aria-label": spoken, lang: run.lang }, wait, spells.map(spell));
}
