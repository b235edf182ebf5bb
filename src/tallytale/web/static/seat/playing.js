// A seat's page: the journal, the present at its foot, and the sheet beside it.

import { Refused, get, path, post } from "../api.js";
import { capitalised, fill, h, link } from "../dom.js";
import { t } from "../words.js";
import { problemOf, whenShown } from "../world/parts.js";
import { acting } from "./acting.js";
import { Draft } from "./draft.js";
import { Journal, dateLine, jotting } from "./journal.js";
import { longer, memberOf, task } from "./keeping.js";
import { forgetLives, keepLife, keptLife } from "./lives.js";
import { readyMoves } from "./ready.js";
import { purse, seatTools, sheetPart } from "./sheet.js";
import { talking } from "./talking.js";
import { facing, remembering } from "./year_end.js";

const ASK_AGAIN_MILLISECONDS = 1000;
const FORMS = { act: acting, speak: talking, remember: remembering, face: facing };

export async function playing([token = ""], { signal }) {
  if (!/^[\w-]+$/.test(token)) throw new Refused(401, t("seat.closed"));
  const page = new SeatPage(token, signal);
  await page.open();
  return page.element;
}

class SeatPage {
  #bar = h("header", { class: "seat-bar" });
  #now = h("section", { class: "seat-day seat-now", "aria-live": "polite" });
  #choices = h("fieldset", { class: "seat-choices", tabindex: -1 });
  #status = h("div", { class: "seat-status", role: "status" });
  #sheet = h("div", {});
  #tools = h("div", {});
  #isBusy = false;
  #turn;
  #timer;

  constructor(token, signal) {
    Object.assign(this, { token, signal, headers: { Authorization: `Bearer ${token}` } });
    this.journal = new Journal((year) => get(path("seat", "journal", year), signal, this.headers));
    const close = h("button", { class: "seat-close", popovertarget: "seat-sheet" }, t("seat.sheet.close"));
    this.element = h(
      "div",
      { class: "seat" },
      h("div", { class: "seat-story" }, this.#bar, this.journal.element, this.#now, this.#choices, this.#status),
      h("aside", { id: "seat-sheet", popover: true, "aria-label": t("seat.sheet") }, close, this.#sheet, this.#tools),
    );
    // The next turn may be drawn between the two clicks of a double click, or the repeats of a held key.
    const swallow = (event) => {
      event.preventDefault();
      event.stopPropagation();
    };
    this.#choices.addEventListener(
      "click",
      (event) => event.detail > 1 && event.target.closest("button") && swallow(event),
      true,
    );
    this.#choices.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && swallow(event), true);
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  async open() {
    try {
      await this.#show(await this.#look());
    } catch (error) {
      throw this.#explained(error);
    }
    fill(this.#tools, seatTools(this.token, keptLife(this.token).run, this.#turn));
    const latest = this.journal.element.querySelector("[role=log] > :last-child");
    whenShown(this.signal, () =>
      latest || this.#turn.scene ? this.#bringUp(this.#turn.scene ? this.#now : latest, "instant") : scrollTo(0, 0),
    );
  }

  #look() {
    return get("seat", this.signal, this.headers);
  }

  #explained(error) {
    if (error.status !== 401) return error;
    forgetLives((each) => each.token === this.token);
    return new Refused(401, t("seat.closed"));
  }

  #send = (move) => {
    const [turn, hadFocus] = [this.#turn, document.activeElement?.id];
    if (this.#isBusy) return;
    const said =
      turn.scene &&
      move.say &&
      jotting({ kind: "line", speaker: turn.character.name, text: move.say }, turn.character.name);
    if (said) this.#now.append(said);
    const moving = async () => {
      try {
        return await post("seat/moves", { turn: turn.id, move }, this.headers);
      } catch (error) {
        if (said) said.remove();
        // Another window has made this turn's move.
        if (error.status === 409) return this.#look();
        throw error;
      }
    };
    this.#advance(moving, hadFocus);
  };

  async #advance(asking, hadFocus, { isQuiet = false } = {}) {
    clearTimeout(this.#timer);
    this.#isBusy = true;
    this.#choices.ariaBusy = "true";
    if (!isQuiet) fill(this.#status, h("p", { class: "seat-thinking" }, t("seat.thinking")));
    try {
      const first = await this.#show(await asking());
      fill(this.#status);
      if (first && !this.signal.aborted) {
        this.#bringUp(first, "smooth");
        ((hadFocus === "seat-say" && document.getElementById(hadFocus)) || this.#choices).focus({
          preventScroll: true,
        });
      }
    } catch (error) {
      this.#complain(error, () => this.#advance(asking, hadFocus));
    }
    this.#isBusy = false;
    this.#choices.ariaBusy = null;
  }

  #complain(error, retry) {
    if (this.signal.aborted) return;
    const mayPass = !(error instanceof Refused) || error.status >= 429;
    const text = error instanceof Refused ? problemOf(this.#explained(error)) : t("seat.unreachable");
    const dismiss = () => (mayPass ? retry() : fill(this.#status));
    fill(
      this.#status,
      h(
        "div",
        { class: "seat-trouble", role: "alert" },
        h("span", {}, text),
        h("button", { onclick: dismiss }, t(mayPass ? "seat.retry" : "seat.dismiss")),
      ),
    );
    if (mayPass && this.#turn.kind === "wait") this.#askAgain();
  }

  #askAgain() {
    if (!this.signal.aborted)
      this.#timer = setTimeout(
        () => this.#advance(() => this.#look(), null, { isQuiet: true }),
        ASK_AGAIN_MILLISECONDS,
      );
  }

  // Gives the first thing that the player has not yet read, if there is any.
  async #show(turn) {
    const before = this.#turn;
    const isSameMoment = before?.date === turn.date && before.kind === turn.kind;
    const fresh = isSameMoment ? null : await this.journal.catchUp(turn);
    this.#turn = turn;
    if (turn.kind === "wait") this.#askAgain();
    if (isSameMoment && before.id === turn.id) return null;
    keepLife(this.token, { name: turn.character.name, date: capitalised(turn.date), language: turn.language });
    for (const part of [this.#bar, this.journal.element, this.#now, this.#choices, this.#sheet])
      part.lang = turn.language;
    this.#drawSheet(turn, before);
    const read = this.#now.querySelectorAll(".seat-line").length;
    // While another player answers, the talk stays as it was last heard.
    if (turn.kind !== "wait" || fresh || !before) this.#drawNow(turn);
    fill(
      this.#choices,
      h("legend", { class: turn.kind === "wait" && "seat-thinking" }, turn.question),
      this.#forms(turn),
    );
    if (before?.kind === "wait" && document.hidden) this.#callBack();
    const unread = fresh ?? this.#now;
    return unread.querySelectorAll(".seat-line")[read - 1] ?? unread;
  }

  #drawNow({ kind, date, scene, reckoning, character }) {
    const told = [...(scene ? [{ kind: "scene", text: scene.place }, ...scene.lines] : []), ...reckoning];
    fill(
      this.#now,
      kind !== "over" && dateLine(date),
      told.map((each) => jotting(each, character.name)),
    );
  }

  #drawSheet(turn, before) {
    fill(
      this.#bar,
      h("div", {}, h("h1", {}, turn.character.name), h("p", { class: "seat-purse" }, purse(turn))),
      h("button", { popovertarget: "seat-sheet" }, t("seat.sheet")),
    );
    fill(this.#sheet, turn.sheet.map(sheetPart));
    const known = new Set(before?.sheet.flatMap((part) => part.lines));
    for (const line of before ? this.#sheet.querySelectorAll("li") : [])
      line.classList.toggle("seat-new", !known.has(line.textContent));
  }

  #forms(turn) {
    if (turn.kind === "over") return this.#ending();
    return FORMS[turn.kind]?.(turn, new Draft(this.token, turn), this.#send) ?? readyMoves(turn.options, this.#send);
  }

  #ending() {
    const { run, who } = keptLife(this.token);
    if (!run) return null;
    const liveOn = async () => {
      const state = await get(path("runs", run));
      await post(path("runs", run, "resume"), { years: longer(state) });
      await this.#advance(() => this.#look());
    };
    const more = h("span", {});
    const offer = ([state, { gone }]) =>
      !gone &&
      state.status === "finished" &&
      longer(state) > state.years &&
      fill(more, task(t("seat.over.live_on"), liveOn));
    Promise.all([get(path("runs", run)), memberOf(run, who)]).then(offer, () => {});
    return h(
      "div",
      { class: "seat-row" },
      h("a", { class: "button primary", href: link("runs", run) }, t("seat.over.read")),
      more,
      h("a", { class: "button", href: link("live") }, t("seat.over.again")),
    );
  }

  // As much of the choices as will fit, but never so far that something unread has gone by.
  #bringUp(first, behavior) {
    const top = first.getBoundingClientRect().top + scrollY - this.#bar.offsetHeight - 12;
    scrollTo({ top, behavior: matchMedia("(prefers-reduced-motion)").matches ? "instant" : behavior });
  }

  #callBack() {
    const title = document.title;
    document.title = t("seat.your_turn", { title });
    document.addEventListener("visibilitychange", () => (document.title = title), { once: true, signal: this.signal });
  }
}
