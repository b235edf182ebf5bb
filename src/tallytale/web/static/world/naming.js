// Words for the ledger's ids. What only a model made up is shown as it was written.

import { capitalised, h } from "../dom.js";
import { t } from "../words.js";
import { number, person } from "./parts.js";

const KINDS = new Set(
  `gather_items gain_items hazard honour loan delivery service harm seize gift trade transfer relationship opening
  gather craft consume heal train breakthrough move investigate contract market supply attempt mishap injury
  arrive leave death success extort standing sentence make take hide plant destroy find earn give feel begin end forge erase learn
  secret silence release forgiveness windfall loss rumour revelation`.split(/\s+/),
);
const PEOPLE = new Set(["actor", "target", "character", "giver", "taker", "who", "about", "speaker", "accused"]);
const AMOUNTS = new Set(["asked", "gives", "returns", "pledge", "shifts"]);
const OTHER_FIELDS = new Set(["kind", "action", "item", "amount", "place", "periods"]);
const NOT_FIELDS = new Set(["type", "deal", "postings", "scene", "number", "tone", "judgement"]);
const WORDED_ASSETS = new Set(["health", "rank", "past", "new"]);

const lookUp = (names, key) => (Object.hasOwn(names, key) ? names[key] : undefined);

export function assetName(run, asset) {
  const { assets, names, holders } = run.setting;
  return (
    lookUp(assets, asset) ??
    lookUp(names, asset) ??
    lookUp(holders, `place:${asset}`) ??
    lookUp(holders, `faction:${asset}`) ??
    /^thing:[^:]*:(.+)/s.exec(asset)?.[1] ??
    (WORDED_ASSETS.has(asset) ? t(`world.asset.${asset}`) : asset)
  );
}

export function kindName(kind) {
  return KINDS.has(kind) ? t(`world.kind.${kind}`) : kind;
}

export function holderName(run, account) {
  const [family, owner] = account.split(":");
  if (family === "character") return person(run, owner);
  if (["source", "sink", "escrow"].includes(family)) return t(`world.holder.${family}`);
  const name = lookUp(run.setting.holders, account);
  return name ? h("span", { lang: run.lang }, capitalised(name)) : h("code", {}, account);
}

// The parts of a refused request, as rows of a name and a value.
export function fieldsOf(run, request) {
  const between = (name, ...people) => [name, people.filter(Boolean).map(run.nameOf).join(" → ")].join(" · ");
  const worded = {
    effect: kindName,
    penalty: (value) => t(`world.penalty.${value}`),
    standing: (value) => assetName(run, value),
    favours: (value) => value.map((each) => between(kindName(each.kind), each.by)).join(t("world.comma")),
    claim: ({ kind, actor, target }) => between(kindName(kind), actor, target),
    text: String,
    aim: String,
    task: String,
  };
  const valueOf = (key, value) => {
    if (Object.hasOwn(worded, key)) return worded[key](value);
    if (PEOPLE.has(key)) return run.nameOf(value);
    if (key === "kind") return kindName(value);
    if (key === "place") return lookUp(run.setting.holders, `place:${value}`) ?? value;
    if (!AMOUNTS.has(key)) return typeof value === "number" ? number(value) : assetName(run, value);
    const amounts = Object.entries(value).map(([asset, amount]) => `${amount} ${assetName(run, asset)}`);
    return amounts.join(t("world.comma"));
  };
  const isKnown = (key) => Object.hasOwn(worded, key) || [PEOPLE, AMOUNTS, OTHER_FIELDS].some((fields) => fields.has(key));
  return Object.entries({ ...request, ...request.judgement })
    .filter(([key, value]) => value !== null && !NOT_FIELDS.has(key))
    .map(([key, value]) =>
      isKnown(key) ? [t(`world.field.${key}`), valueOf(key, value)] : [key, JSON.stringify(value)],
    );
}
