// The start of a period: a diary entry and a suspicion if the player likes, and then an action.

import { capitalised, h } from "../dom.js";
import { t } from "../words.js";
import { claimFields, claimOf } from "./claims.js";
import { field, form, given, redrawn } from "./draft.js";
import { arranged, grouped, readyButton } from "./ready.js";

const LONGEST_TEXT = 1000;
const LONGEST_AIM = 300;

export function acting(turn, draft, send) {
  const { values } = draft;
  const thoughts = () =>
    given({ diary: values.writes && values.diary, believe: values.suspects && claimOf(draft, "believe") });
  const isChore = (move) => Object.keys(move).join() === "action";
  const act = (move) =>
    send(move.auto ? move : { ...move, ...thoughts(), ...given({ carry_on: isChore(move) && values.carry_on }) });
  const isReady = (action) => turn.options.some(({ move }) => isChore(move) && move.action === action.id);
  const free = turn.actions.find((each) => each.needs.includes("aim"));
  const others = turn.actions.filter((each) => each !== free && (!isReady(each) || each.places.length > 0));
  const noteOf = (move) => isChore(move) && turn.actions.find((each) => each.id === move.action)?.note;
  const button = (option) => readyButton(option, act, noteOf(option.move));
  const groups = grouped(
    turn.options.filter(({ move }) => !move.auto),
    button,
  );
  if (groups.length) {
    groups.at(-1).buttons.push(h("label", { class: "seat-tick" }, draft.tick("carry_on"), t("seat.carry_on")));
    groups.at(-1).isFolded = groups.length > 1;
  }
  if (others.length)
    groups.push({ heading: t("seat.other_actions"), buttons: [withForms(turn, draft, others, act)], isFolded: true });
  return [
    privately(turn, draft),
    free && freeAttempt(turn, draft, free, act),
    arranged([...groups, { buttons: turn.options.filter(({ move }) => move.auto).map(button) }], turn.kind),
  ];
}

function privately(turn, draft) {
  return redrawn(h("div", { class: "seat-private" }), (redraw) => {
    const write = () => {
      redraw();
      document.getElementById("seat-diary")?.focus();
    };
    const diary = {
      rows: 2,
      maxlength: LONGEST_TEXT,
      placeholder: t("seat.diary.hint"),
      "aria-label": t("seat.diary"),
    };
    return [
      h(
        "div",
        { class: "seat-toggles" },
        draft.toggle("writes", "on", t("seat.diary"), write),
        draft.toggle("suspects", "on", t("seat.suspect"), redraw),
      ),
      draft.values.writes && draft.text("diary", diary, "textarea"),
      draft.values.suspects && claimFields(draft, "believe", turn),
      (draft.values.writes || draft.values.suspects) && h("p", { class: "faded" }, t("seat.private.about")),
    ];
  });
}

function withForms(turn, draft, actions, act) {
  return redrawn(h("div", { class: "seat-actions" }), (redraw) => {
    const open = () => {
      redraw();
      document.querySelector(".seat-actions form")?.scrollIntoView({ block: "nearest" });
    };
    const details = (action) =>
      form(
        { class: "seat-form" },
        () => act(particularsOf(draft, action)),
        action.note && h("p", { class: "faded" }, capitalised(action.note)),
        particulars(turn, draft, action),
        h("button", { class: "primary" }, t("seat.do")),
      );
    return actions.map((action) => [
      draft.toggle("action", action.id, `${capitalised(action.name)}…`, open),
      draft.values.action === action.id && details(action),
    ]);
  });
}

function freeAttempt(turn, draft, action, act) {
  const { values } = draft;
  const aim = {
    required: true,
    maxlength: LONGEST_AIM,
    placeholder: `${capitalised(action.name)}…`,
    "aria-label": action.name,
  };
  const more = (redraw) => [
    h("div", { class: "seat-toggles" }, draft.toggle("more", "on", t("seat.free.more"), redraw)),
    values.more && [
      particulars(turn, draft, action),
      h(
        "div",
        { class: "seat-row" },
        ["secretly", "force"].map((key) => h("label", { class: "seat-tick" }, draft.tick(key), t(`seat.free.${key}`))),
      ),
    ],
  ];
  const extras = () =>
    values.more && { ...particularsOf(draft, action), ...given({ secretly: values.secretly, force: values.force }) };
  return form(
    { class: "seat-free" },
    () => act({ action: action.id, aim: values.aim, ...extras() }),
    h("div", { class: "seat-say" }, draft.text("aim", aim), h("button", { class: "primary" }, t("seat.free.try"))),
    redrawn(h("div", {}), more),
  );
}

function particulars({ names }, draft, action) {
  const isSearch = !action.needs.length && action.targets.length > 0 && action.places.length > 0;
  const among = (named, ids) => named.filter((each) => ids.includes(each.id));
  const [people, places, items] = [
    among(names.people, action.targets),
    among(names.places, action.places),
    among(names.items, Object.keys(action.items)),
  ];
  const noted = (each) => ({ id: each.id, name: each.note ? t("seat.noted", each) : each.name });
  return redrawn(h("div", { class: "seat-fields" }), (redraw) => {
    const key = (part) => `${action.id}.${part}`;
    const ask = (part, choices, isNeeded = action.needs.includes(part)) => {
      const none = isNeeded ? [] : [{ id: "", name: t(`seat.field.${part}.none`) }];
      const select = draft.choice(key(part), choices.length ? [...none, ...choices.map(noted)] : [], redraw);
      return choices.length > 0 && field(t(`seat.field.${part}`), select);
    };
    // A search is of a person or of a place, and never of both.
    const target = ask("target", people);
    const place = ask("place", isSearch && draft.values[key("target")] ? [] : places, isSearch);
    const item = ask("item", items);
    const most = action.items[draft.values[key("item")]] ?? 0;
    if (most <= 1) delete draft.values[key("amount")];
    return [
      target,
      place,
      item,
      most > 1 && field(t("seat.field.up_to", { most }), draft.count(key("amount"), { max: most })),
    ];
  });
}

function particularsOf({ values }, action) {
  const [target, place, item, amount] = ["target", "place", "item", "amount"].map(
    (part) => values[`${action.id}.${part}`],
  );
  return given({ action: action.id, target, place, item, amount: Number(amount) });
}
