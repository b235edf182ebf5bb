// A claim, put together as a sentence: who, did what, to whom, and with what.

import { h } from "../dom.js";
import { t } from "../words.js";
import { given, redrawn } from "./draft.js";

const OF_ONE_PERSON = ["holds", "standing", "secret"];
const OF_NO_ITEM = ["harm", "evidence"];

export function claimFields(draft, name, { character, names }) {
  const [me, someone] = [character, { id: "", name: t("seat.claim.someone") }];
  const labelled = (part) => ({ "aria-label": t(`seat.claim.${part}`) });
  return redrawn(h("div", { class: "seat-row seat-claim" }), (redraw) => {
    const actor = draft.choice(`${name}.actor`, [...names.people, me, someone], redraw, labelled("actor"));
    const kind = draft.choice(`${name}.kind`, names.claims, redraw, labelled("kind"));
    const others = [me, ...names.people, someone].filter((each) => each.id !== actor.value);
    const target = draft.choice(
      `${name}.target`,
      OF_ONE_PERSON.includes(kind.value) ? [] : others,
      null,
      labelled("target"),
    );
    const secrets = names.secrets.filter(
      (each) => each.id.replace(/-\d+$/, "") === actor.value || each.id === actor.value,
    );
    const subjects =
      { standing: names.standings, secret: secrets }[kind.value] ??
      (OF_NO_ITEM.includes(kind.value) ? [] : names.items);
    const anything = { id: "", name: t("seat.claim.anything") };
    const item = draft.choice(`${name}.item`, subjects.length ? [anything, ...subjects] : [], redraw, labelled("item"));
    const isCounted = item.value && subjects === names.items;
    if (!isCounted) delete draft.values[`${name}.amount`];
    return [
      [actor, kind, target, item].filter((each) => each.length > 0),
      Boolean(isCounted) &&
        draft.count(`${name}.amount`, {
          required: false,
          value: "",
          placeholder: t("seat.field.amount"),
          ...labelled("amount"),
        }),
    ];
  });
}

export function claimOf({ values }, name) {
  const [kind, actor, target, item, amount] = ["kind", "actor", "target", "item", "amount"].map(
    (part) => values[`${name}.${part}`],
  );
  return given({ kind, actor, target, item, amount: Number(amount) });
}
