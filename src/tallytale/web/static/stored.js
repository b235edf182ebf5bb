// The keeper's list of all that the store holds, from which anything can be deleted.

import { Refused, get, path, remove } from "./api.js";
import { forget } from "./case/shelf.js";
import { fill, h } from "./dom.js";
import { forgetLives } from "./seat/lives.js";
import { t } from "./words.js";

// A deletion redraws the whole page, since the lists above this one change too.
let isOpen = false;

export function stored({ signal }, redraw) {
  const [list, alert] = [h("div", {}), h("p", { role: "alert" })];
  const complain = (error) => fill(alert, error instanceof Refused ? error.message : t("unreachable"));

  function row(holding) {
    const { name, kind, title } = holding;
    const onclick = async ({ target }) => {
      if (!confirm(t("stored.sure", holding))) return;
      target.disabled = true;
      try {
        await remove(path("stored", name));
        forget(name);
        forgetLives((each) => each.run === name);
        document.getElementById("stored").focus();
        if (!signal.aborted) redraw();
      } catch (error) {
        target.disabled = false;
        complain(error);
      }
    };
    return h(
      "li",
      {},
      h("b", {}, title),
      h("span", { class: "faded" }, t(`stored.${kind}`, holding), " · ", name),
      h("button", { class: "quiet", onclick }, t("stored.delete")),
    );
  }

  function ontoggle({ target }) {
    isOpen = target.open;
    if (!isOpen) return;
    fill(alert);
    fill(list, h("p", { class: "faded" }, t("stored.loading")));
    get("stored", signal).then((all) => fill(list, all.length ? h("ul", {}, all.map(row)) : t("stored.none")), complain);
  }

  return h(
    "details",
    { class: "stored", open: isOpen, ontoggle },
    h("summary", { id: "stored" }, t("stored.title")),
    h("p", { class: "faded" }, t("stored.about")),
    alert,
    list,
  );
}
