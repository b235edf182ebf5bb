// One period in full: what was said, with the lies marked, and what was written.

import { capitalised, h } from "../dom.js";
import { t } from "../words.js";
import { castOptions, chooser, factLink, nothing, person, plan, remarks, talk, telling } from "./parts.js";

export async function days(run, asked, who = "") {
  const played = run.year < run.state.year ? run.state.periods : run.state.period;
  const number = Math.min(played, Number(asked) || (run.year > run.state.years_done ? played : 1));
  const period = await run.read("years", run.year, "periods", number);
  const to = (chosen, whose = who) => run.to("days", chosen, ...(whose ? [whose] : []));
  const turn = (id, chosen) =>
    h(
      "button",
      { id, disabled: chosen < 1 || chosen > played, onclick: () => location.replace(to(chosen)) },
      t(`world.days.${id}`),
    );
  const seasons = run.setting.seasons.slice(0, played).map((season, index) => [index + 1, capitalised(season)]);
  const cast = [["", t("world.everyone")], ...castOptions(run)];
  const scenes = period.scenes.filter((scene) => !who || scene.people.includes(who));
  const diaries = period.diaries.filter((diary) => !who || diary.character === who);
  const page = (diary) =>
    h("li", {}, person(run, diary.character), h("p", { class: "story", lang: run.lang }, diary.text), plan(run, diary.plan));
  return [
    h("h2", { lang: run.lang }, capitalised(period.date)),
    h(
      "div",
      { class: "w-controls" },
      chooser("period", t("world.days.when"), seasons, number, to, run.lang),
      h("span", { class: "w-chooser" }, turn("earlier", number - 1), turn("later", number + 1)),
      chooser("who", t("world.days.who"), cast, who, (whose) => to(number, whose), run.lang),
    ),
    h(
      "div",
      { class: "w-with-margin w-wide-margin" },
      h(
        "section",
        {},
        h("h3", {}, t("world.days.talk")),
        scenes.length
          ? scenes.toSorted((a, b) => Boolean(b.talk.length) - Boolean(a.talk.length)).map((each) => scene(run, each))
          : nothing(t("world.days.no_talk")),
      ),
      h(
        "section",
        {},
        h("h3", {}, t("world.days.diaries")),
        diaries.length ? h("ul", { class: "w-diaries" }, diaries.map(page)) : nothing(t("world.days.no_diaries")),
      ),
    ),
  ];
}

function scene(run, { place, talk: lines, narration, happenings, attempts, hearings }) {
  const result = (each) => h("p", { class: "w-result" }, factLink(run, each.id, each.text), remarks(each));
  const stated = (text) => h("p", { class: "w-result", lang: run.lang }, text);
  const attempt = (each) => {
    const entry = happenings.find((happening) => happening.id === each.transaction);
    return [entry ? result(entry) : stated(each.text), telling(run, each)];
  };
  // A sentence is among the happenings, and tells the truth of its charge there.
  const hearing = (each) => stated(each.sentence ? each.text : [each.text, " ", each.truth]);
  const tried = new Set(attempts.map((each) => each.transaction));
  return h(
    "article",
    { class: "w-scene" },
    h("h4", { lang: run.lang }, capitalised(place)),
    lines.length > 0 && talk(run, lines),
    narration && h("p", { class: "story w-narration", lang: run.lang }, narration),
    attempts.map(attempt),
    hearings.map(hearing),
    happenings.filter((each) => !tried.has(each.id)).map(result),
  );
}
