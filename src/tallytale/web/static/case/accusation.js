// The accusation: who, on what proof, and the case's own questions.

import { capitalised, h } from "../dom.js";
import { t } from "../words.js";
import { empty, heading, label, listed, moveButton, stamp, whenFetched, written } from "./pieces.js";

export function accusation(game) {
  return h(
    "section",
    { class: "case-paper" },
    heading(t("case.accuse.title")),
    h("p", { class: "faded" }, t("case.accuse.about", { most: game.board.most_items })),
    whenFetched(game, "questions", 0, (questions) => form(game, questions)),
  );
}

function form(game, questions) {
  const { suspects, evidence, notes, tries_left: tries, most_items: most } = game.board;
  let options = 0;
  const option = (type, name, value, ...text) => {
    const checked = game.desk.accusation.some((entry) => entry[0] === name && entry[1] === value);
    const input = h("input", { id: `case-option-${++options}`, type, name, value, checked, required: type === "radio" });
    return h("label", {}, input, h("span", {}, text));
  };
  const group = (legend, ...children) => h("fieldset", {}, h("legend", {}, legend), children);
  const columns = (children) => h("div", { class: "case-options" }, children);
  const proof = (item, title, mark) =>
    option("checkbox", "proof", item.ref, written(game, "strong", {}, title), mark, written(game, "small", {}, item.text));
  const noteProof = (note) =>
    proof(note, `${note.ref} ${note.name}`, note.mark && [" ", stamp(note.mark, t(`case.mark.${note.mark}`))]);
  const riddle = (question, index) =>
    group(
      written(game, "span", {}, question.ask),
      columns(
        Object.entries(question.options).map(([number, text]) =>
          option("radio", `answer-${index}`, number, written(game, "span", {}, text)),
        ),
      ),
    );
  const tally = h("span", { id: "case-tally", role: "status" });
  const count = () => {
    const chosen = game.desk.accusation.filter(([name]) => name === "proof").length;
    tally.classList.toggle("case-failed", chosen > most);
    tally.textContent = t(chosen > most ? "case.accuse.too_many" : "case.accuse.chosen", { chosen, most });
  };
  count();

  const onchange = ({ currentTarget }) => {
    game.note({ accusation: [...new FormData(currentTarget)] });
    count();
    game.dismissTrouble();
  };
  const onsubmit = (event) => {
    event.preventDefault();
    const chosen = new FormData(event.currentTarget);
    const answers = Object.fromEntries(questions.map(({ id }, index) => [id, chosen.get(`answer-${index}`)]));
    if (chosen.has("proof")) {
      game.play({ verb: "accuse", suspect: chosen.get("culprit"), items: chosen.getAll("proof"), answers });
    } else {
      tally.classList.add("case-failed");
      tally.textContent = t("case.accuse.no_proof");
    }
  };
  // Enter on a box would send the form, and cost a try.
  const onkeydown = (event) => event.key === "Enter" && event.target.matches("input") && event.preventDefault();

  return h(
    "form",
    { class: "case-accusation", onchange, onsubmit, onkeydown },
    group(
      t("case.accuse.who"),
      columns(suspects.map(({ id, name }) => option("radio", "culprit", id, written(game, "span", {}, name)))),
    ),
    group(
      t("case.accuse.proof"),
      evidence.length + notes.length === 0 && empty(t("case.accuse.nothing")),
      evidence.length > 0 && [
        label(t("case.tray.evidence")),
        columns(evidence.map((exhibit) => proof(exhibit, capitalised(exhibit.name)))),
      ],
      notes.length > 0 && [label(t("case.tray.notes")), columns(notes.map(noteProof))],
    ),
    questions.map(riddle),
    failures(game),
    h(
      "p",
      { class: "case-sign" },
      moveButton(game, { id: "case-accuse", class: "primary" }, t("case.accuse.make")),
      h("span", {}, tries === 1 ? t("case.accuse.last_try") : t("case.accuse.tries", { tries })),
      tally,
    ),
  );
}

function failures(game) {
  const failed = game.events.filter((event) => event.verb === "accuse");
  const row = ({ name, items }) =>
    h("li", {}, stamp("contradicted", t("case.accuse.failed")), " ", written(game, "strong", {}, name), " · ", listed(game, items));
  return (
    failed.length > 0 &&
    h(
      "div",
      { id: "case-latest", class: "case-failures", tabindex: -1 },
      h("ul", {}, failed.map(row)),
      h("p", { class: "faded" }, t("case.accuse.think_again")),
    )
  );
}
