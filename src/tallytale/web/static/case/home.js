// The cases section of the first page.

import { Refused, get, post } from "../api.js";
import { fill, h, link } from "../dom.js";
import { language, t } from "../words.js";
import { forget, keptGames } from "./shelf.js";

export async function home({ signal }) {
  const cases = await get("cases", signal);
  const report = h("div", { class: "case-report", role: "status" });
  let isBusy = false;

  async function attempt(doing, failed, action) {
    if (isBusy) return;
    isBusy = true;
    fill(report, h("p", { class: "faded" }, doing));
    try {
      await action();
    } catch (error) {
      fill(report, problems(failed, error instanceof Refused ? error.message : t("case.unreachable")));
      report.scrollIntoView({ block: "nearest" });
    }
    isBusy = false;
  }

  const begin = (id) =>
    attempt(t("case.home.opening"), t("case.home.not_opened"), async () => {
      const game = await post("games", { case: id });
      if (!signal.aborted) location.hash = link("games", game.id);
    });

  const upload = (file) =>
    attempt(t("case.home.checking"), t("case.home.faulty", { file: file.name }), async () => {
      const { id, title, warnings } = await post(`cases?${new URLSearchParams({ file: file.name })}`, file);
      const play = h("button", { class: "primary", onclick: () => begin(id) }, t("case.home.play_upload"));
      fill(
        report,
        h("p", {}, t("case.home.sound", { title })),
        warnings.length > 0 && problems(t("case.home.warnings"), warnings.join("\n")),
        play,
      );
      play.focus();
    });

  const isForeign = (each) => Number(each.language !== language());
  cases.sort((one, other) => isForeign(one) - isForeign(other));
  return h(
    "section",
    { class: "case-home" },
    h("h2", { id: "case-home-title", tabindex: -1 }, t("case.home.title")),
    ownGames(),
    h("ul", { class: "case-folders" }, cases.map((each, index) => folder(each, index, begin))),
    uploader(upload),
    report,
  );
}

function folder({ id, title, briefing, language: lang }, index, begin) {
  const heading = `case-folder-${index}`;
  return h(
    "li",
    {},
    h("span", { class: "case-folder-tab" }, t(`case.language.${lang}`)),
    h("h3", { id: heading, lang }, title),
    h("p", { lang }, briefing),
    h("button", { "aria-describedby": heading, onclick: () => begin(id) }, t("case.home.play")),
  );
}

function uploader(upload) {
  const chosen = ({ target }) => {
    const [file] = target.files;
    // Emptied, so that the same file can be chosen again once it has been mended.
    if (file) upload(file).then(() => (target.value = ""));
  };
  const input = h("input", { type: "file", class: "unseen", accept: ".yaml,.yml,.json", onchange: chosen });
  return h(
    "p",
    { class: "case-upload" },
    h("label", { class: "button" }, t("case.home.upload"), input),
    h("span", { class: "faded" }, t("case.home.upload_about")),
  );
}

function problems(heading, text) {
  return h("div", { class: "case-problems" }, h("strong", {}, heading), h("pre", {}, text));
}

function ownGames() {
  const games = keptGames();
  if (games.length === 0) return null;
  return h("ul", { class: "case-own", "aria-label": t("case.home.own") }, games.map(ownGame));
}

function ownGame({ id, title, lang, turn, standing, at }) {
  const drop = ({ target }) => {
    if (!confirm(t("case.home.forget_sure", { title }))) return;
    forget(id);
    target.closest("li").remove();
    document.getElementById("case-home-title").focus();
  };
  const day = new Date(at).toLocaleDateString(language(), { month: "short", day: "numeric" });
  return h(
    "li",
    {},
    h("a", { href: link("games", id), lang }, title),
    h("span", { class: "faded" }, [t(`case.standing.${standing}`), t("case.turn", { turn }), day].join(" · ")),
    h("button", { class: "quiet", onclick: drop }, t("case.home.forget")),
  );
}
