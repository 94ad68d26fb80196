// Each part of the page, as a function of the state. Nothing here knows the game.
import { boardOf, copyOf } from "./board.js";
import { h } from "./dom.js";
import { actingSeat } from "./state.js";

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

/** @type {(state: State, row: ButtonRow, look: string) => Described} */
const row = (state, it, look) => buttons(state, [it.head, ...it.cells], `${look} ${it.look}`);

/** The seats' rows, with a tab for each, of which a small phone shows only one. @type {(state: State, screen: GameScreen) => Described[]} */
function rows(state, screen) {
  const shown = state.seat ?? actingSeat(screen);
  const tabs = screen.rows
    .filter((it) => it.brief)
    .map(({ head, look, brief }, at) => {
      const attributes = { class: look, "data-seat": at, "aria-pressed": String(at === shown) };
      return h("button", attributes, h("b", {}, head.label), h("small", {}, brief));
    });
  return [
    h("div", { class: "tabs" }, ...tabs),
    ...screen.rows.map((it, at) => row(state, it, at === shown ? "row shown" : "row")),
  ];
}

/** @type {(state: State, screen: GameScreen) => Described[]} */
function strip(state, { strip }) {
  if (!strip) return [];
  const moves = buttons(state, strip.moves, "played");
  const now = strip.moves.find((it) => it.look.includes("now"));
  moves.attributes["data-now"] = `${now?.key} ${now?.label}`;
  return [button(state, strip.earlier), moves, button(state, strip.later)];
}

/** What goes in each part of the table, by its id. @type {(state: State, screen: GameScreen) => Record<string, Described[]>} */
export function table(state, screen) {
  const more = `Tap anywhere for the next. ${state.news.length - 1} more to come.`;
  const skip = h("button", { "data-skip": true }, h("b", {}, "Skip these moves"), h("small", {}, more));
  return {
    warnings: screen.warnings.map((it) => sentence(state, it)),
    title: [sentence(state, screen.title)],
    strip: strip(state, screen),
    chips: screen.chips.map((it) => button(state, it)),
    says: [
      ...screen.says.map((it) => sentence(state, it)),
      h("div", { class: "draft" }, ...screen.draft.map((it) => row(state, it, "taken"))),
    ],
    rows: rows(state, screen),
    bar: state.news.length ? [skip] : screen.bar.map((it) => button(state, it)),
  };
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
      taps && h("p", { id: "waiting", class: trouble ? "" : "brief" }, `Waiting to be sent: ${taps}`),
    ].filter(Boolean)
  );
}
