// An offer's form. Each side of it is some goods or a favour.

import { h } from "../dom.js";
import { t } from "../words.js";
import { field, given, redrawn } from "./draft.js";

// The sides of each kind of offer, in the order in which one would say them.
const SIDES = {
  trade: ["give", "get"],
  gift: ["give"],
  borrow: ["get", "give", "pledge"],
  lend: ["give", "get", "pledge"],
  beg: ["get"],
  demand: ["get", "grant"],
  order: ["give", "get", "pledge"],
  hire: ["give"],
};
const CONTRACTS = ["borrow", "lend", "order", "hire"];
const OPTIONAL = ["pledge", "grant"];
const USUAL_TERM = "6";

// A choice's id is the part of the offer that it stands for.
const choice = (name, part) => ({ id: JSON.stringify(part), name });

function favours({ names }, isAsked) {
  const favour = (key, each, kind = key) => choice(t(`seat.favour.${key}`, each), given({ kind, about: each?.id }));
  return [
    favour("silence"),
    favour("forgiveness"),
    ...(isAsked
      ? names.people.map((each) => favour("secret_of", each, "secret"))
      : names.secrets.map((each) => favour("secret", each))),
    ...["standing", "release"].flatMap((key) => names.standings.map((each) => favour(key, each))),
  ];
}

function choicesFor(turn, kind, side) {
  const isOwn = kind === "borrow" ? side === "pledge" : side === "give";
  const items = turn.names.items.filter((each) => !isOwn || turn.holdings[each.id]);
  const label = (each) =>
    isOwn
      ? t("seat.held", { name: each.name, count: turn.holdings[each.id] })
      : each.note
        ? t("seat.noted", each)
        : each.name;
  return [
    OPTIONAL.includes(side) && { id: "", name: t("seat.nothing") },
    ...(side === "grant" ? [] : items.map((each) => choice(label(each), { item: each.id }))),
    !CONTRACTS.includes(kind) && { name: t("seat.favours"), choices: favours(turn, side === "get") },
  ].filter(Boolean);
}

export function offerFields(draft, turn) {
  const kinds = Object.keys(SIDES).map((id) => ({ id, name: t(`seat.offer.${id}`) }));
  const others = turn.names.people.filter((each) => turn.scene.others.includes(each.id));
  return redrawn(h("div", { class: "seat-fields" }), (redraw) => {
    const [kind, to] = [draft.choice("offer.kind", kinds, redraw), draft.choice("offer.to", others)];
    const side = (name) => {
      const label = t(`seat.offer.${kind.value}.${name}`);
      const what = draft.choice(`offer.${name}`, choicesFor(turn, kind.value, name), redraw, {
        required: !OPTIONAL.includes(name),
      });
      const isCounted = Boolean(what.value && JSON.parse(what.value).item);
      return h(
        "div",
        { class: "seat-lot" },
        field(label, what),
        isCounted && field(t("seat.field.amount"), draft.count(`offer.${name}.amount`)),
      );
    };
    return [
      field(t("seat.offer"), kind),
      others.length > 1 && field(t("seat.offer.to"), to),
      SIDES[kind.value].map(side),
      kind.value === "hire" && field(t("seat.offer.task"), draft.text("offer.task", { maxlength: 120 })),
      CONTRACTS.includes(kind.value) &&
        field(t("seat.offer.periods"), draft.count("offer.periods", { value: USUAL_TERM })),
    ];
  });
}

export function offerOf({ values }) {
  const kind = values["offer.kind"];
  const sides = SIDES[kind]
    .filter((side) => values[`offer.${side}`])
    .map((side) => {
      const part = JSON.parse(values[`offer.${side}`]);
      if (part.item) return [side, { ...part, amount: Number(values[`offer.${side}.amount`]) }];
      return [side === "get" ? "ask" : "grant", part];
    });
  const terms = {
    periods: CONTRACTS.includes(kind) && Number(values["offer.periods"]),
    task: kind === "hire" && values["offer.task"],
  };
  return given({ kind, to: values["offer.to"], ...Object.fromEntries(sides), ...terms });
}
