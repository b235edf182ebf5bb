// One game: what the server knows of it, what the reader has open, and the move that is on its way.

import { Refused, get, path, post } from "../api.js";
import { t } from "../words.js";
import { forget, keep, kept } from "./shelf.js";

const PASSING_FAULTS = [429, 502, 503, 504];
const LONGEST_WAIT_MS = 8000;

// crypto.randomUUID is missing on plain http beyond loopback.
function newKey() {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(16)).join("-");
}

// Tells its listeners of a "change", which may name what to focus, and of each event "heard".
export class Game extends EventTarget {
  events = [];
  trouble = null;
  #fetched = new Map();

  static async load(id, { server, signal }) {
    const game = Object.assign(new Game(), { id, server, signal });
    try {
      await game.#catchUp((await get(path("games", id), signal)).board);
    } catch (error) {
      if (error.status === 404) forget(id);
      throw error;
    }
    const scene = game.isInterview ? { suspect: game.board.suspects[0].id } : {};
    game.desk = { panel: "inquiry", scene, tray: "evidence", drafts: {}, accusation: [], ...kept(id).desk };
    signal.throwIfAborted();
    game.#followHistory();
    return game;
  }

  get isInterview() {
    return this.board.tries_left === null;
  }

  get isOver() {
    return this.board.ending !== null;
  }

  get pending() {
    return this.desk.pending?.move;
  }

  get standing() {
    if (this.isOver) return this.board.ending.solved ? "solved" : "lost";
    return this.isInterview ? "interview" : "open";
  }

  // Keeps a change to the desk without redrawing it.
  note(changes) {
    if (this.signal.aborted) return;
    Object.assign(this.desk, changes);
    const { title, language: lang, turn } = this.board;
    keep(this.id, { desk: this.desk, summary: { title, lang, turn, standing: this.standing, at: Date.now() } });
  }

  change(changes, focus) {
    this.note(changes);
    this.#tell("change", focus);
  }

  // Opens a panel or a scene, from which the browser's Back returns.
  go(changes, focus) {
    const from = JSON.stringify(this.#whereabouts);
    if (!this.pending) this.trouble = null;
    this.change({ drawer: null, ...changes }, focus);
    if (JSON.stringify(this.#whereabouts) !== from) history.pushState(this.#whereabouts, "");
  }

  get #whereabouts() {
    return { game: this.id, panel: this.desk.panel, scene: this.desk.scene };
  }

  #followHistory() {
    const recalled = () => (history.state?.game === this.id ? { panel: history.state.panel, scene: history.state.scene } : null);
    this.note(recalled());
    history.replaceState(this.#whereabouts, "");
    addEventListener("popstate", () => recalled() && this.change(recalled(), "case-heading"), { signal: this.signal });
  }

  dismissTrouble() {
    if (this.pending || !this.trouble) return;
    this.trouble = null;
    this.#tell("change");
  }

  draft(suspect) {
    return this.desk.drafts[`to ${suspect}`] ?? "";
  }

  keepDraft(suspect, text) {
    this.note({ drafts: { ...this.desk.drafts, [`to ${suspect}`]: text } });
  }

  // A part of the game that is fetched only when it is opened. It is undefined until it has come.
  part(name, version = 0) {
    if (this.#fetched.get(name)?.version !== version) {
      const slot = { version };
      this.#fetched.set(name, slot);
      get(path("games", this.id, name), this.signal)
        .then((value) => (slot.value = value))
        .catch((error) => (slot.error = error instanceof Refused ? error.message : t("case.unreachable")))
        .then(() => this.#tell("change"));
    }
    return this.#fetched.get(name);
  }

  refetch(name) {
    this.#fetched.delete(name);
    this.#tell("change", "case-heading");
  }

  // `typed` marks a question in the player's own words, which is handed back if it is refused.
  play(move, { focus, typed = false } = {}) {
    if (this.pending || this.isOver) return;
    if (typed) this.keepDraft(move.suspect, "");
    this.trouble = null;
    this.change({ drawer: null, pending: { move, key: newKey(), typed } }, focus);
    this.deliver();
  }

  async deliver() {
    const { move, key, typed } = this.desk.pending;
    for (let wait = 500; !this.signal.aborted; wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
      try {
        const { event, board } = await post(path("games", this.id, "moves"), move, { "Idempotency-Key": key });
        await this.#catchUp(board, event);
        this.trouble = null;
        // After a failed try the focus leaves the button, so that another Enter does nothing.
        const focus = event.verb === "accuse" ? "case-latest" : undefined;
        this.change({ pending: null }, this.isOver ? "case-heading" : focus);
        return this.#tell("heard", event);
      } catch (error) {
        const isRefusal = error instanceof Refused;
        if (isRefusal && !PASSING_FAULTS.includes(error.status)) {
          if (typed && !this.draft(move.suspect)) this.keepDraft(move.suspect, move.text);
          this.trouble = error.message;
          return this.change({ pending: null });
        }
        this.trouble = `${isRefusal ? error.message : t("case.no_connection")} ${t("case.retrying")}`;
        this.#tell("change");
        await new Promise((resolve) => setTimeout(resolve, wait));
      }
    }
  }

  // Another tab may have moved meanwhile, and a move that is sent again is answered with the board of its own time.
  async #catchUp(board, event) {
    if (event?.turn === this.events.length + 1) this.events.push(event);
    while (this.events.length < board.turn) {
      const page = await get(`${path("games", this.id, "events")}?after=${this.events.length}`, this.signal);
      if (page.length === 0) break;
      this.events.push(...page.filter((each) => each.turn <= board.turn));
    }
    if (board.turn >= this.events.length || !this.board) this.board = board;
  }

  #tell(name, detail) {
    if (!this.signal.aborted) this.dispatchEvent(new CustomEvent(name, { detail }));
  }
}
