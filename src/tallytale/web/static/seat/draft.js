// The controls of one turn's forms. What is put into them outlasts a redraw, a reload and Back.

import { fill, h } from "../dom.js";

const KEY_OF_AN_INPUT_METHOD = 229;

export class Draft {
  #key;
  #turn;
  values;

  constructor(token, turn) {
    [this.#key, this.#turn] = [`draft ${token}`, turn.id];
    const kept = JSON.parse(sessionStorage.getItem(this.#key) ?? "{}");
    this.values = kept.turn === turn.id ? kept.values : {};
    this.lang = turn.language;
  }

  set(name, value) {
    this.values[name] = value;
    sessionStorage.setItem(this.#key, JSON.stringify({ turn: this.#turn, values: this.values }));
  }

  text(name, attributes = {}, tag = "input") {
    // Enter in an input method picks a word. Safari has ended the composition by then, and tells only by the key's code.
    const onkeydown = (event) =>
      tag === "input" &&
      event.key === "Enter" &&
      (event.isComposing || event.keyCode === KEY_OF_AN_INPUT_METHOD) &&
      event.preventDefault();
    const oninput = () => this.set(name, input.value);
    const input = h(tag, {
      id: `seat-${name}`,
      lang: this.lang,
      autocomplete: "off",
      oninput,
      onkeydown,
      ...attributes,
    });
    input.value = this.values[name] ??= attributes.value ?? "";
    return input;
  }

  count(name, attributes) {
    return this.text(name, { type: "number", inputmode: "numeric", min: 1, required: true, value: "1", ...attributes });
  }

  // A choice is an id and a name, or a heading with choices of its own. The first is chosen until another is.
  choice(name, choices, onChange, attributes = {}) {
    const option = (each) =>
      each.choices
        ? each.choices.length > 0 && h("optgroup", { label: each.name }, each.choices.map(option))
        : h("option", { value: each.id, selected: each.id === this.values[name] }, each.name);
    const onchange = () => {
      this.set(name, select.value);
      onChange?.();
    };
    const select = h("select", { id: `seat-${name}`, onchange, ...attributes }, choices.map(option));
    this.values[name] = select.value;
    return select;
  }

  tick(name) {
    const onchange = ({ target }) => this.set(name, target.checked);
    return h("input", { id: `seat-${name}`, type: "checkbox", checked: Boolean(this.values[name]), onchange });
  }

  // A button that opens one of several things, or closes it again.
  toggle(name, value, label, onChange) {
    const isOpen = this.values[name] === value;
    const onclick = () => {
      this.set(name, isOpen ? null : value);
      onChange();
    };
    return h(
      "button",
      { id: `seat-${name}-${value}`, type: "button", "aria-expanded": String(isOpen), onclick },
      label,
    );
  }
}

// An element that `draw` fills, and fills again when it calls the function that it is given.
export function redrawn(element, draw) {
  const redraw = () => {
    const focused = element.contains(document.activeElement) && document.activeElement.id;
    fill(element, draw(redraw));
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  };
  redraw();
  return element;
}

export function field(label, ...controls) {
  return h("label", { class: "seat-field" }, h("span", {}, label), controls);
}

export function form(attributes, submit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return h("form", { ...attributes, onsubmit }, children);
}

// Leaves out whatever was not given.
export function given(fields) {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value));
}
