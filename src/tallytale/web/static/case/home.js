// The cases section of the first page.

import { Refused, get, post } from "../api.js";
import { fill, h, link } from "../dom.js";
import { language, t } from "../words.js";
import { forget, keep, keepUpload, keptGames, keptUploads } from "./shelf.js";

export async function home({ signal }) {
  const cases = await get("cases", signal);
  const report = h("div", { class: "case-report", role: "status" });
  const shelves = h("div", {});
  let isBusy = false;

  function drawShelves() {
    const games = keptGames();
    const folders = [...keptUploads(), ...cases].map((each, index) =>
      folder(each, index, games.find((game) => isInProgress(game, each)), { begin, drop }),
    );
    fill(
      shelves,
      games.length > 0 && h("ul", { class: "case-own", "aria-label": t("case.home.own") }, games.map((each) => ownGame(each, drop))),
      h("ul", { class: "case-folders" }, folders),
    );
  }

  function drop(id, question) {
    if (!confirm(question)) return;
    forget(id);
    drawShelves();
    document.getElementById("case-home-title").focus();
  }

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
      keep(game.id, { caseId: id });
      if (!signal.aborted) location.hash = link("games", game.id);
    });

  const upload = (file) =>
    attempt(t("case.home.checking"), t("case.home.faulty", { file: file.name }), async () => {
      const uploaded = await post(`cases?${new URLSearchParams({ file: file.name })}`, file);
      const { id, title, warnings } = uploaded;
      keepUpload(uploaded);
      drawShelves();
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
  drawShelves();
  return h(
    "section",
    { class: "case-home" },
    h("h2", { id: "case-home-title", tabindex: -1 }, t("case.home.title")),
    shelves,
    uploader(upload),
    report,
  );
}

// A game that was reached by its address is known only by its title.
function isInProgress(game, { id, title }) {
  return game.standing === "open" && (game.caseId ? game.caseId === id : game.title === title);
}

function folder({ id, title, briefing, language: lang, isUpload }, index, game, { begin, drop }) {
  const heading = `case-folder-${index}`;
  const action = (key, onclick, look) => h("button", { class: look, "aria-describedby": heading, onclick }, t(key, game));
  return h(
    "li",
    {},
    h("span", { class: "case-folder-tab" }, t(isUpload ? "case.home.uploaded" : `case.language.${lang}`)),
    h("h3", { id: heading, lang }, title),
    h("p", { lang }, briefing),
    h(
      "div",
      {},
      game && action("case.home.go_on", () => (location.hash = link("games", game.id)), "primary"),
      action(game ? "case.home.afresh" : "case.home.play", () => begin(id), game && "quiet"),
      isUpload && action("case.home.forget", () => drop(id, t("case.home.forget_upload", { title })), "quiet"),
    ),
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

function ownGame({ id, title, lang, turn, standing, at }, drop) {
  const onclick = () => drop(id, t("case.home.forget_sure", { title }));
  const day = new Date(at).toLocaleDateString(language(), { month: "short", day: "numeric" });
  return h(
    "li",
    {},
    h("a", { href: link("games", id), lang }, title),
    h("span", { class: "faded" }, [t(`case.standing.${standing}`), t("case.turn", { turn }), day].join(" · ")),
    h("button", { class: "quiet", onclick }, t("case.home.forget")),
  );
}
