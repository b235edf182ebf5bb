// The ways into a seat: from the first page, in a new world, and in a run that has begun.

import { get, path, post } from "../api.js";
import { capitalised, fill, h, link } from "../dom.js";
import { language, t } from "../words.js";
import { alertLine, attempt } from "../world/parts.js";
import { leaveSeat, longer, memberOf, seatLink, takeSeat, task } from "./keeping.js";
import { keepLife, keptLives } from "./lives.js";

const SEEDS = 1_000_000_000;
const LISTED = 6;

export function home({ server }) {
  const lives = keptLives()
    .filter((each) => each.name)
    .slice(0, LISTED);
  const resumed = (life) =>
    h(
      "li",
      { lang: life.language },
      h("a", { href: link("seat", life.token) }, life.name),
      h("span", { class: "faded" }, life.date),
    );
  return (
    (server.runs || lives.length > 0) &&
    h(
      "section",
      { class: "seat-door" },
      h("p", { class: "story" }, t("seat.home.about")),
      server.runs && h("a", { class: "button primary", href: link("live") }, t("seat.home")),
      lives.length > 0 && h("ul", { "aria-label": t("seat.home.own") }, lives.map(resumed)),
    )
  );
}

export function choosing([first, who], context) {
  return who ? inRun(first, who, context) : inNewWorld(first, context);
}

async function inNewWorld(asked, { server, signal }) {
  const packs = await get("packs", signal);
  const pack =
    packs.find((each) => each.id === asked) ?? packs.find((each) => each.language === language()) ?? packs[0];
  const characters = await get(path("packs", pack.id, "characters"), signal);
  const useModel = h("input", { type: "checkbox", checked: Boolean(server.model) });
  const [alert, cast] = [alertLine(), h("ul", { class: "seat-cast", lang: pack.language })];
  async function begin(who) {
    const seed = Math.floor(Math.random() * SEEDS);
    const state = await post("runs", { pack: pack.id, seed, seats: [who], use_model: useModel.checked });
    await sitDown(state, who, signal);
  }
  const card = (each) =>
    h(
      "li",
      {},
      h(
        "button",
        {
          onclick: () =>
            attempt(cast, alert, () => begin(each.id)).then(() => alert.textContent && alert.scrollIntoView()),
        },
        h("b", {}, each.name),
        h("i", {}, capitalised(each.role)),
        h("span", {}, each.persona),
      ),
    );
  const tab = (each) =>
    h(
      "a",
      {
        id: `pack-${each.id}`,
        href: link("live", each.id),
        lang: each.language,
        "aria-current": each === pack && "page",
      },
      each.title,
    );
  return h(
    "div",
    { class: "seat-choosing" },
    h("h1", {}, t("seat.home")),
    h("nav", { "aria-label": t("seat.choose.world") }, packs.map(tab)),
    h("p", { class: "story", lang: pack.language }, pack.setting),
    h("h2", {}, t("seat.choose.who")),
    h("p", { class: "faded" }, t("seat.choose.about")),
    server.model && h("label", { class: "seat-tick" }, useModel, t("seat.choose.model", server)),
    alert,
    fill(cast, characters.map(card)),
  );
}

async function sitDown(state, who, signal) {
  const token = await takeSeat(state, who);
  keepLife(token, { run: state.name, who });
  if (!signal.aborted) location.hash = link("seat", token);
}

async function inRun(run, who, { signal }) {
  const [state, { name, role, gone }] = await Promise.all([get(path("runs", run), signal), memberOf(run, who, signal)]);
  const isTaken = state.waits_for.some((each) => each.id === who);
  const own = isTaken && keptLives().find((each) => each.run === run && each.who === who);
  const choices = h("div", { class: "seat-row" });
  const forFriend = async () => fill(choices, seatLink(await takeSeat(state, who), name));
  const giveUp = async () => {
    await leaveSeat(run, who);
    location.hash = link("runs", run);
  };
  fill(
    choices,
    own
      ? h("a", { class: "button primary", href: link("seat", own.token) }, t("seat.take.go_on"))
      : task(t("seat.take"), () => sitDown(state, who, signal), { class: "primary" }),
    task(t("seat.take.friend"), forFriend),
    isTaken && task(t("seat.leave"), giveUp),
  );
  const about = isTaken ? "taken" : state.status === "finished" ? "finished" : "about";
  return h(
    "div",
    { class: "notice seat-taking" },
    h("h1", {}, t("seat.live_as", { name })),
    h("p", { class: "story", lang: state.language }, capitalised(role), " · ", state.title),
    h("p", {}, t(`seat.take.${gone ? "gone" : about}`, { name, years: longer(state) })),
    !gone && choices,
    h("a", { href: link("runs", run) }, t("seat.take.back")),
  );
}
