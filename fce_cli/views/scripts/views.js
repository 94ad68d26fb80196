// Each part of the page, as a function of the state. Nothing here knows the game.
import { boardOf, copyOf } from "./board.js";
import { h } from "./dom.js";

/** @typedef {import("./dom.js").Described} Described */

/** @type {(state: State, control: Control, type?: string) => Described} */
function button(state, { key, label, look, small, corner, tile, about, off }, type = "button") {
  const waiting = state.queue.some((tap) => tap.key === key) ? " waiting" : "";
  const attributes = { type, class: look + waiting + (tile && " tiled"), "data-key": key, disabled: off };
  return h(
    "button",
    { ...attributes, "aria-label": about || undefined, "aria-pressed": look.includes("chosen") ? "true" : undefined },
    tile && h("svg", { viewBox: "0 0 40 40", preserveAspectRatio: "none" }, h("use", { href: `#face-${tile}` })),
    h("b", {}, label),
    small && h("small", {}, small),
    corner && h("i", {}, corner),
  );
}

/** @type {(state: State, span: string | Control) => Described | string} */
const piece = (state, span) => (typeof span === "string" ? span : button(state, span));

/** @type {(state: State, words: Words) => Described} */
const sentence = (state, { spans, look }) => h("p", { class: look }, ...spans.map((span) => piece(state, span)));

/** @type {(state: State, controls: Control[], look: string) => Described} */
const buttons = (state, controls, look) => h("div", { class: look }, ...controls.map((it) => button(state, it)));

/** @type {(state: State, field: Field) => Described} */
function field(state, { name, label, value, look, choices }) {
  const own = { id: `field-${name}`, name, class: name in state.typed ? "unsaved" : "" };
  let input = h("input", { ...own, autocomplete: "off", enterkeyhint: "done", size: look === "number" ? 4 : 20 });
  if (look === "lines") input = h("textarea", { ...own, rows: 3 });
  if (choices.length) input = h("select", own, ...choices.map((choice) => h("option", { value: choice }, choice)));
  input.drawn = (element) => {
    const [box, shown] = [/** @type {HTMLInputElement} */ (element), state.typed[name] ?? value];
    if (box.value !== shown) box.value = shown;
  };
  return h("label", { class: look }, h("span", {}, label), input);
}

/** @param {Chart} chart */
function chart({ about, lines, ends }) {
  /** @param {number[]} heights */
  const points = (heights) => heights.map((it, at) => `${(300 * at) / (heights.length - 1 || 1)},${100 - 100 * it}`);
  const drawn = lines.map(([, own], at) => h("polyline", { class: `side-${at}`, points: points(own).join(" ") }));
  return h(
    "figure",
    { class: "chart" },
    h("figcaption", {}, `${about}: `, ...lines.map(([name], at) => h("b", { class: `side-${at}` }, name))),
    h("svg", { viewBox: "-2 -2 304 104", role: "img" }, h("path", { d: "M0 0H300M0 50H300M0 100H300" }), ...drawn),
    h("div", {}, ...ends.map((end) => h("small", {}, end))),
  );
}

/** @type {(state: State, position: Position, caption: string) => Described} */
function smallMap(state, position, caption) {
  const holder = h("div", { id: `map-${state.answer?.screen.map_name}-${caption}`, inert: true });
  holder.drawn = (element) => {
    if (!element.firstChild && state.map) element.append(copyOf(state.map));
    if (element.firstElementChild) boardOf(element.firstElementChild).set(position);
  };
  return h("figure", {}, holder, h("figcaption", {}, caption));
}

/** @type {(state: State, block: Block) => Described} */
function block(state, it) {
  switch (it.kind) {
    case "Text":
      return sentence(state, it);
    case "Heading":
      return h("h3", {}, it.text);
    case "Buttons":
      return buttons(state, it.controls, `buttons ${it.look}`);
    case "Grid": {
      const rows = it.rows.map((row, at) => h("tr", {}, ...row.map((it) => h(at ? "td" : "th", {}, piece(state, it)))));
      return h("div", { class: "grid" }, h("table", { class: it.look }, h("tbody", {}, ...rows)));
    }
    case "Form":
      return h(
        "form",
        { id: `form-${it.submit.key}` },
        ...it.fields.map((each) => field(state, each)),
        button(state, it.submit, "submit"),
      );
    case "Maps":
      return h("div", { class: "maps" }, ...it.maps.map((map) => smallMap(state, map.board, map.caption)));
    case "Chart":
      return chart(it);
    case "Progress":
      return h("label", {}, it.label, h("progress", { value: it.done }));
    case "Picture":
      return h("figure", { class: "code" }, h("img", { src: it.address, alt: "" }), h("figcaption", {}, it.caption));
  }
}

/** @type {(state: State, screen: GameScreen) => Described[]} */
export const title = (state, screen) => [screen.title, ...screen.warnings].map((it) => sentence(state, it));

/** @type {(state: State, screen: GameScreen) => Described[]} */
export function panel(state, { says, says_all, chips, rows, bar, recent }) {
  const said = h("div", { id: "says", "aria-live": "polite" }, ...says.map((it) => sentence(state, it)));
  return [
    h("div", { class: "saying" }, said, buttons(state, [...(says_all ? [says_all] : []), ...chips], "chips")),
    h("div", { class: "rows" }, ...rows.map((row) => buttons(state, [row.head, ...row.cells], `row ${row.look}`))),
    buttons(state, bar, "bar"),
    h("div", { class: "recent" }, ...recent.map((it) => sentence(state, it))),
  ];
}

/** @type {(state: State, screen: GameScreen) => Described[]} */
export function over(state, { sheet }) {
  if (!sheet) return [];
  const box = { id: `sheet-${sheet.title}`, class: `sheet ${sheet.look}`, role: "dialog", tabindex: -1 };
  return [
    h(
      "section",
      { ...box, "aria-modal": "true", "aria-label": sheet.title },
      h("header", {}, h("h2", {}, sheet.title), sheet.close && button(state, sheet.close)),
      h("div", { "aria-live": "polite" }, ...sheet.notices.map((it) => sentence(state, it))),
      h("div", { class: "body" }, ...sheet.blocks.map((it) => block(state, it))),
    ),
  ];
}

/** @param {State} state */
export function unsent({ queue, lost, trouble }) {
  const taps = queue.map((tap) => tap.label).join(", ");
  return /** @type {Described[]} */ (
    [
      ...[trouble, ...lost].map((text) => text && h("p", { class: "lost" }, text)),
      taps && h("p", { id: "waiting" }, `Waiting to be sent: ${taps}`),
    ].filter(Boolean)
  );
}
