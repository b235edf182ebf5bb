// A character's own story beside the ledger's, claim by claim.

import { capitalised, h, link } from "../dom.js";
import { t } from "../words.js";
import {
  castOptions,
  chooser,
  comingAndGoing,
  daybook,
  factLink,
  figures,
  gameButton,
  hasCome,
  nothing,
  person,
  plan,
} from "./parts.js";

export async function life(run, asked = castOptions(run)[0][0]) {
  const member = run.memberOf(asked);
  if (member && !hasCome(run, member)) return toCome(run, member);
  const [whole, lived] = await Promise.all([
    run.read("characters", asked, { year: run.year }),
    run.read("characters", asked, "years", run.year),
  ]);
  const [standing, end] = [whole.standing, whole.death ?? whole.leaving];
  const told = new Set(lived.stories.flatMap((story) => story.findings.map((finding) => finding.transaction)));
  const untold = lived.happenings.filter((each) => !told.has(each.id));
  const hasStories = lived.stories.length > 0;
  return [
    heading(run, whole),
    affairs(run, whole),
    h(
      "section",
      { class: "w-spread" },
      h(
        "div",
        { class: "w-pair w-captions" },
        h("h3", {}, t("world.life.told", lived)),
        h("h3", {}, t("world.life.recorded")),
      ),
      lived.stories.map((story) => pair(run, story)),
      (untold.length > 0 || lived.reply || !hasStories) &&
        h(
          "div",
          { class: "w-pair" },
          h("div", {}, hasStories ? reply(run, standing, lived) : silence(run, standing, end)),
          h("div", {}, untold.length > 0 && [hasStories && h("h4", {}, t("world.life.untold")), daybook(run, untold)]),
        ),
    ),
    h(
      "div",
      { class: "w-halves" },
      lived.diary.length > 0 &&
        h("section", {}, h("h3", {}, t("world.life.diary", lived)), diary(run, standing, lived)),
      biography(run, whole),
    ),
  ];
}

function toCome(run, member) {
  const href = link("runs", run.name, "life", member.arrived, member.id);
  return [
    h("h2", { lang: run.lang }, member.name),
    nothing(t("world.life.to_come", member)),
    h("a", { href }, t("world.life.turn_to", { year: member.arrived })),
  ];
}

function heading(run, { standing, death, leaving }) {
  const end = death ?? leaving;
  const inPack = (text) => h("span", { lang: run.lang }, text);
  const invitation = t(`world.life.interview${death ? "_then" : leaving ? "_before" : ""}`);
  return h(
    "header",
    { class: "w-portrait" },
    h(
      "div",
      {},
      h("h2", {}, inPack(standing.name), comingAndGoing(run, standing.id)),
      h(
        "p",
        {},
        inPack(`${capitalised(standing.role)} · ${standing.rank_name}`),
        standing.alive && ` · ${figures(standing)}`,
      ),
      h("p", { class: "faded", lang: run.lang }, standing.persona),
      end && h("p", { class: "faded" }, factLink(run, end.id, end.text)),
    ),
    h(
      "div",
      { class: "w-tools" },
      chooser("who", t("world.life.of"), castOptions(run), standing.id, (who) => run.to("life", who), run.lang),
      h("a", { href: run.to("ties", standing.id) }, t("world.life.ties")),
      gameButton(run, invitation, "interviews", () => ({ character: standing.id, year: run.year })),
      !end && h("a", { class: "button", href: link("live", run.name, standing.id) }, t("seat.live_as", standing)),
    ),
  );
}

function affairs(run, { standing, affairs: { things, plan: planned, secrets, friends, enemies } }) {
  const named = (people) => people.map((who, index) => [index > 0 && t("world.comma"), person(run, who)]);
  const line = (text) => h("p", { lang: run.lang }, capitalised(text));
  const secret = ({ text, known_by: knowers }) => [
    line(text),
    h(
      "p",
      { class: "faded" },
      t(knowers.length ? "world.life.known_by" : "world.life.unknown"),
      named(knowers),
    ),
  ];
  const parts = Object.entries({
    friends: friends.length ? [h("p", {}, named(friends))] : [],
    enemies: enemies.length ? [h("p", {}, named(enemies))] : [],
    standings: standing.standings.map(line),
    things: things.map(line),
    plan: planned ? [line(planned)] : [],
    secrets: secrets.map(secret),
  }).filter(([, content]) => content.length);
  const part = ([key, content]) => h("section", {}, h("h3", {}, t(`world.life.${key}`)), content);
  return parts.length > 0 && h("div", { class: "w-affairs" }, parts.map(part));
}

function biography(run, { standing, goals, happenings }) {
  const note = (key, text) => h("p", { class: "faded" }, t(`world.life.${key}`), h("span", { lang: run.lang }, text));
  return h(
    "section",
    {},
    h("h3", {}, t(standing.alive ? "world.life.so_far" : "world.life.whole")),
    goals.length > 0 && note("goals", goals.join(t("world.semicolon"))),
    standing.alive && note("holds", standing.holdings),
    h("p", { class: "faded" }, t(run.setting.injury ? "world.life.sorts" : "world.life.sorts.unhurt")),
    daybook(run, happenings, { withYears: true }),
  );
}

function pair(run, story) {
  const finding = (each) => {
    const [tone, sign] = each.confirmed ? ["true", "✓"] : each.true ? ["doubt", "?"] : ["false", "✕"];
    const addsMore = Boolean(each.recorded) && !each.verdict.includes(each.recorded);
    return h(
      "li",
      { class: `w-${tone}` },
      h("b", { "aria-hidden": "true" }, sign),
      h(
        "span",
        { lang: run.lang },
        each.verdict,
        each.transaction && !addsMore && [" ", factLink(run, each.transaction)],
      ),
      addsMore && factLink(run, each.transaction, each.recorded),
      each.nearest && factLink(run, each.nearest),
    );
  };
  const unread =
    story.truth_status === "objective" &&
    !story.text_checked &&
    h("li", { class: "faded" }, h("b"), t("world.life.unread"));
  return h(
    "article",
    { class: `w-pair w-${story.truth_status}` },
    h("blockquote", { class: "story", lang: run.lang }, h("span", {}, story.summary)),
    story.findings.length
      ? h("ul", { class: "w-findings" }, story.findings.map(finding), unread)
      : h("p", { class: "faded" }, t("world.life.no_claim")),
  );
}

function reply(run, standing, lived) {
  return (
    lived.reply && [
      h("h4", {}, t(lived.clings ? "world.life.clings" : "world.life.accepts", standing)),
      h("blockquote", { class: "story w-quoted", lang: run.lang }, lived.reply),
    ]
  );
}

function silence(run, standing, end) {
  const isUnfinished = !end && run.year > run.state.years_done;
  const lastTold = end ? Math.min(end.year, run.year - 1) : isUnfinished ? run.state.years_done : 0;
  const gone = standing.has_left ? "silent_left" : "silent_dead";
  const href = link("runs", run.name, "life", lastTold, standing.id);
  return [
    nothing(t(`world.life.${end ? gone : isUnfinished ? "not_yet" : "silent"}`, standing)),
    lastTold >= (standing.arrived ?? 1) && h("a", { href }, t("world.life.turn_to", { year: lastTold })),
  ];
}

function diary(run, standing, lived) {
  const page = ({ period, season, text, plan: planned }) =>
    h(
      "li",
      { lang: run.lang },
      h("a", { class: "w-date", href: run.to("days", period, standing.id) }, capitalised(season)),
      h("div", {}, h("span", { class: "story" }, text), plan(run, planned)),
    );
  return h("ol", { class: "w-daybook" }, lived.diary.map(page));
}
