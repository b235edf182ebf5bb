// A turn in a talk: the player's own words, with an offer, a claim or a judgement, or else a ready move.

import { h } from "../dom.js";
import { t } from "../words.js";
import { claimFields, claimOf } from "./claims.js";
import { field, form, given, redrawn } from "./draft.js";
import { offerFields, offerOf } from "./offers.js";
import { arranged, grouped, readyButton } from "./ready.js";

const LONGEST_TEXT = 1000;
const TONES = ["plain", "warm", "sharp"];

const claiming = {
  fields: (draft, turn) => claimFields(draft, "claim", turn),
  read: (draft) => claimOf(draft, "claim"),
};
const DEEDS = {
  offer: { fields: offerFields, read: offerOf },
  claim: claiming,
  deny: claiming,
  report: { ...claiming, isOpen: (scene) => scene.officers.length > 0 },
  judge: { fields: judgementFields, read: judgementOf, isOpen: (scene) => Object.keys(scene.penalties).length > 0 },
};

export function talking(turn, draft, send) {
  const { values } = draft;
  const words = () => given({ say: values.say.trim(), tone: values.tone !== TONES[0] && values.tone });
  const say = draft.text("say", {
    maxlength: LONGEST_TEXT,
    enterkeyhint: "send",
    placeholder: t("seat.say.hint"),
    "aria-label": turn.question,
  });
  const speak = () => {
    if (values.deed) send({ ...words(), [values.deed]: DEEDS[values.deed].read(draft) });
    else if (words().say) send(words());
    else say.focus();
  };
  const tones = TONES.map((id) => ({ id, name: t(`seat.tone.${id}`) }));
  const open = Object.keys(DEEDS).filter((key) => DEEDS[key].isOpen?.(turn.scene) ?? true);
  const deeds = (redraw) => [
    h(
      "div",
      { class: "seat-toggles" },
      draft.choice("tone", tones, null, { "aria-label": t("seat.tone") }),
      open.map((key) => draft.toggle("deed", key, t(`seat.deed.${key}`), redraw)),
    ),
    values.deed &&
      h(
        "div",
        { class: "seat-form" },
        h("p", { class: "faded" }, t(`seat.deed.${values.deed}.about`)),
        DEEDS[values.deed].fields(draft, turn),
        h("button", { class: "primary" }, t("seat.say.with")),
      ),
  ];
  // Words that have been typed go with a ready move in place of its own, unless the move is to keep silent.
  const ready = (move) => send(move.auto || !Object.keys(move).length ? move : { ...move, ...words() });
  return [
    form(
      {},
      speak,
      h("div", { class: "seat-say" }, say, h("button", { class: "primary" }, t("seat.say"))),
      redrawn(h("div", {}), deeds),
    ),
    arranged(
      grouped(turn.options, (each) => readyButton(each, ready)),
      turn.kind,
    ),
  ];
}

function judgementFields(draft, { scene, names }) {
  const present = names.people.filter((each) => scene.others.includes(each.id));
  const charged = scene.charges.map((each) => ({ id: each.id, name: t("seat.noted", each) }));
  const accused = [...charged, ...present.filter((each) => !charged.some(({ id }) => id === each.id))];
  const penalties = ["none", ...Object.keys(scene.penalties)].map((id) => ({ id, name: t(`seat.penalty.${id}`) }));
  return redrawn(h("div", { class: "seat-fields" }), (redraw) => {
    const penalty = draft.choice("judge.penalty", penalties, redraw);
    const limit = scene.penalties[penalty.value];
    const standings = Array.isArray(limit) ? names.standings.filter((each) => limit.includes(each.id)) : [];
    const standing = draft.choice("judge.standing", standings);
    if (typeof limit !== "number") delete draft.values["judge.amount"];
    return [
      field(t("seat.judge.accused"), draft.choice("judge.accused", accused)),
      field(t("seat.judge.penalty"), penalty),
      standings.length > 0 && field(t("seat.judge.standing"), standing),
      typeof limit === "number" &&
        field(t("seat.field.up_to", { most: limit }), draft.count("judge.amount", { max: limit })),
    ];
  });
}

function judgementOf({ values }) {
  const [accused, penalty, standing, amount] = ["accused", "penalty", "standing", "amount"].map(
    (part) => values[`judge.${part}`],
  );
  return given({ accused, penalty, standing, amount: Number(amount) });
}
