// The map on the live page: its size, what is in view, drags and the keyboard.
import { boardOf } from "./board.js";
import { aimedAt, h, patch } from "./dom.js";

const UNIT = 40; // a cell, in the picture
const [SMALLEST, LARGEST] = [32, 72]; // a cell, in pixels
const SMALLEST_WHOLE = 17; // a map that fits at this size is shown whole
const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {(view: HTMLElement, zoom: HTMLElement, stroked: (key: string, cells: string[]) => void, isSlip: (key: string, event: Event) => boolean) => (map: Element | null, board: Board | null) => void} */
export function liveMap(view, zoom, stroked, isSlip) {
  /** @type {{ map: SVGSVGElement, painter: ReturnType<typeof boardOf>, board: Board } | null} */
  let shown = null;
  let wanted = SMALLEST; // it is never less than what fits
  let isZoomed = false; // by the user
  /** @type {Set<HTMLElement> | null} */
  let stroke = null;
  /** @type {{ x: number, y: number, apart: number } | null} */
  let fingers = null;

  /** @param {number} size */
  function resize(size) {
    if (!shown) return;
    const { width, height } = shown.map.viewBox.baseVal;
    const fits = Math.min(LARGEST, UNIT * Math.min(view.offsetWidth / width, view.offsetHeight / height));
    const middle = (view.scrollLeft + view.clientWidth / 2) / view.scrollWidth;
    const centre = (view.scrollTop + view.clientHeight / 2) / view.scrollHeight;
    const usual = fits >= SMALLEST_WHOLE ? fits : SMALLEST;
    wanted = isZoomed ? Math.min(LARGEST, Math.max(size, fits)) : usual;
    shown.map.style.width = `${Math.floor((wanted * width) / UNIT)}px`;
    view.scrollLeft = middle * view.scrollWidth - view.clientWidth / 2;
    view.scrollTop = centre * view.scrollHeight - view.clientHeight / 2;
    const ways = [
      h("button", { "data-by": 1.3, "aria-label": "Zoom in" }, "+"),
      h("button", { "data-by": 0.6, "aria-label": "Zoom out" }, "−"),
    ];
    isZoomed &&= wanted !== usual;
    patch(zoom, fits < SMALLEST_WHOLE || isZoomed ? ways : []);
  }

  /** @param {number} times */
  function zoomBy(times) {
    isZoomed = true;
    resize(wanted * times);
  }

  /** @param {string[]} names */
  function bringIntoView(names) {
    const frame = view.getBoundingClientRect();
    const places = (shown?.painter.cells ?? [])
      .filter((it) => names.includes(it.dataset.cell ?? ""))
      .map((it) => it.getBoundingClientRect());
    /** @param {DOMRect} it */
    const isSeen = (it) =>
      it.left >= frame.left && it.right <= frame.right && it.top >= frame.top && it.bottom <= frame.bottom;
    if (places.every(isSeen)) return;
    const [left, right] = [Math.min(...places.map((it) => it.left)), Math.max(...places.map((it) => it.right))];
    const [top, bottom] = [Math.min(...places.map((it) => it.top)), Math.max(...places.map((it) => it.bottom))];
    if (right - left <= frame.width && bottom - top <= frame.height) {
      view.scrollBy((left + right - frame.left - frame.right) / 2, (top + bottom - frame.top - frame.bottom) / 2);
    } else if (!places.some(isSeen)) {
      view.scrollBy(places[0].left - frame.left - frame.width / 2, places[0].top - frame.top - frame.height / 2);
    }
  }

  /** @type {(x: number, y: number) => HTMLElement | null | undefined} */
  const cellAt = (x, y) => document.elementFromPoint(x, y)?.closest("#view .cell");

  /** @param {PointerEvent} event */
  function drag(event) {
    for (const { clientX, clientY } of [...(event.getCoalescedEvents?.() ?? []), event]) {
      const cell = stroke && cellAt(clientX, clientY);
      if (cell) stroke?.add(cell).forEach((it) => void it.classList.add("tapped"));
    }
  }

  function endStroke(isKept = true) {
    const cells = [...(stroke ?? [])];
    stroke = null;
    if (!isKept) for (const cell of cells) cell.classList.remove("tapped");
    else if (cells.length && shown?.board.stroke)
      stroked(
        shown.board.stroke.key,
        cells.map((it) => it.dataset.cell ?? ""),
      );
  }

  view.addEventListener("pointerdown", (event) => {
    endStroke(false); // a second finger means a pinch
    stroke = shown?.board.stroke && event.isPrimary && !isSlip(shown.board.stroke.key, event) ? new Set() : null;
    drag(event);
  });
  view.addEventListener("pointermove", drag);
  addEventListener("pointerup", () => endStroke());
  addEventListener("pointercancel", () => endStroke(false));
  // A stroke has done the work of a click. One from the keyboard has no `detail`.
  view.addEventListener("click", (event) => shown?.board.stroke && event.detail && event.stopPropagation());
  view.addEventListener("touchend", () => (fingers = null));
  view.addEventListener(
    "touchmove",
    (event) => {
      const [a, b] = event.touches;
      if (!b) return;
      if (event.cancelable) event.preventDefault();
      const apart = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
      const now = { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2, apart };
      if (fingers) zoomBy(now.apart / fingers.apart);
      if (fingers) view.scrollBy(fingers.x - now.x, fingers.y - now.y);
      fingers = now;
    },
    { passive: false },
  );
  zoom.addEventListener("click", (event) => zoomBy(Number(aimedAt(event, "button")?.dataset.by ?? 1)));
  new ResizeObserver(() => requestAnimationFrame(() => resize(wanted))).observe(view);

  view.addEventListener("keydown", (event) => {
    const [cell, way] = [aimedAt(event, ".cell"), WAYS[/** @type {keyof typeof WAYS} */ (event.key)]];
    if (!cell || !(way || ["Enter", " "].includes(event.key))) return;
    event.preventDefault();
    if (!way) return void cell.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    const from = cell.getBoundingClientRect();
    /** @param {HTMLElement} other */
    const distance = (other) => {
      const to = other.getBoundingClientRect();
      const [x, y] = [(to.x - from.x) / from.width, (to.y - from.y) / from.height];
      const strays = other.dataset.cell?.[0] === cell.dataset.cell?.[0] ? 0 : 0.2; // from its column
      const aside = Math.abs(x * way[1] + y * way[0]) + strays;
      return x * way[0] + y * way[1] > 0.7 ? Math.hypot(x, y) + aside : Infinity;
    };
    const next = shown?.painter.cells.reduce((best, other) => (distance(other) < distance(best) ? other : best), cell);
    cell.tabIndex = -1;
    if (next) next.tabIndex = 0;
    next?.focus();
  });

  return (map, board) => {
    if (!(map instanceof SVGSVGElement && board) || board === shown?.board) return;
    const [isNew, before] = [map !== shown?.map, String(shown?.board.in_view)];
    shown = { map, painter: boardOf(map), board };
    if (isNew) view.replaceChildren(map);
    if (isNew) resize(SMALLEST);
    view.classList.toggle("painting", Boolean(board.stroke));
    shown.painter.set(board.board, board.labels);
    shown.painter.cells.forEach((cell, at) => {
      const control = board.cells[cell.dataset.cell ?? ""];
      cell.dataset.key = control?.key ?? "";
      cell.setAttribute("aria-label", control?.about || (cell.dataset.cell ?? ""));
      if (isNew) cell.setAttribute("role", "button");
      if (isNew) cell.tabIndex = at ? -1 : 0;
    });
    if (isNew || before !== String(board.in_view)) bringIntoView(board.in_view);
  };
}
