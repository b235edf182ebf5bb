// What the character has lived through, as a story. Days are only ever added, so the reader's place holds.

import { capitalised, fill, h } from "../dom.js";
import { t } from "../words.js";
import { task } from "./keeping.js";
import { sheetPart } from "./sheet.js";

const VERDICTS = { confirmed: ["true", "✓"], refuted: ["false", "✗"], unconfirmed: ["doubt", "?"] };
const FOLDED_FROM = 2;

export function jotting(entry, me) {
  const classes = [`seat-${entry.kind}`, entry.matters && "seat-matters", entry.speaker === me && "seat-own"];
  const [tone, sign] = VERDICTS[entry.kind] ?? [];
  return h(
    "p",
    { class: classes.filter(Boolean).join(" ") },
    tone && h("span", { class: `w-mark w-${tone}`, role: "img", "aria-label": t(`seat.verdict.${entry.kind}`) }, sign),
    entry.speaker && h("b", {}, entry.speaker),
    h("span", {}, entry.text),
    entry.note && h("small", {}, entry.note),
  );
}

export function dateLine(date) {
  return h("h2", { class: "seat-date" }, capitalised(date));
}

const isNews = (entry) => entry.matters || entry.kind === "line";

// At a year's end, the diary holds the answer to the reckoning.
const inOrder = ({ period, entries }) =>
  period ? entries : entries.toSorted((a, b) => (a.kind === "diary") - (b.kind === "diary"));

export class Journal {
  #drawn = new Set();
  #days = h("div", { role: "log" });
  #top = h("div", { class: "seat-opening" });
  #read;
  #first;
  #last;
  element = h("div", { class: "seat-journal" }, this.#top, this.#days);

  constructor(read) {
    this.#read = read;
  }

  // Gives the first thing that was added, if anything was.
  async catchUp(turn) {
    const year = Math.max(1, turn.year);
    const from = this.#last ?? Math.max(1, year - (turn.period <= 1));
    const years = Array.from({ length: Math.max(0, year - from + 1) }, (_, index) => from + index);
    const added = this.#drawAll((await Promise.all(years.map(this.#read))).flat(), turn);
    this.#days.append(...added);
    this.#last = year;
    if (!this.#first) this.#openAt(from, turn);
    return added[0];
  }

  #openAt(year, turn) {
    this.#first = year;
    const earlier = async () => {
      const days = await this.#read(year - 1);
      const below = document.documentElement.scrollHeight - scrollY;
      this.#days.prepend(...this.#drawAll(days, turn));
      this.#openAt(days.length ? year - 1 : 1, turn);
      scrollTo(0, document.documentElement.scrollHeight - below);
    };
    const hasEarlier = year > 1 && this.#days.childElementCount > 0;
    fill(
      this.#top,
      hasEarlier ? task(t("seat.earlier", { year: year - 1 }), earlier, { class: "quiet" }) : prologue(turn),
    );
  }

  #drawAll(days, turn) {
    const unread = days.filter((day) => !this.#drawn.has(day.date + day.period));
    const stretches = [];
    for (const day of unread) {
      this.#drawn.add(day.date + day.period);
      const isQuiet = !day.in_person && day.period && day !== unread.at(-1) && !day.entries.some(isNews);
      if (isQuiet && stretches.at(-1)?.isQuiet) stretches.at(-1).days.push(day);
      else stretches.push({ isQuiet, days: [day] });
    }
    const draw = (day) =>
      h(
        "section",
        { class: day.period ? "seat-day" : "seat-day seat-year-end" },
        dateLine(day.date),
        inOrder(day).map((each) => jotting(each, turn.character.name)),
      );
    const fold = (days) =>
      h(
        "details",
        { class: "seat-day seat-stretch" },
        h("summary", {}, t("seat.stretch", { from: capitalised(days[0].date), to: days.at(-1).date })),
        days.map(draw),
      );
    return stretches.map(({ days }) => (days.length < FOLDED_FROM ? draw(days[0]) : fold(days)));
  }
}

function prologue({ character, sheet }) {
  const part = (id) => sheet.find((each) => each.id === id);
  return h(
    "section",
    { class: "seat-prologue" },
    h("p", { class: "seat-you" }, t("seat.you_are", { name: character.name, role: character.note })),
    part("you")?.lines.map((line) => h("p", {}, line)),
    [part("goals"), part("hidden")].filter(Boolean).map(sheetPart),
  );
}
