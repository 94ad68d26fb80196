import { all } from "./dom.js";

/** @typedef {{ tiles: string, signs: Record<string, string[]> }} Position */

/** What is written in a cell, so that a sign differs by more than its colour. */
const WRITTEN = { paid: "$", erasable: "−", faulty: "✕" };

/** The one painter of a map, for the live page and for a replay. @param {Element} map */
export function boardOf(map) {
  const cells = all(map, ".cell");
  return {
    cells,
    /** @type {(position: Position, labels?: Record<string, string>) => void} */
    set({ tiles, signs }, labels = {}) {
      const letters = [...tiles];
      map.classList.toggle("pointing", "lit" in signs);
      cells.forEach((cell, at) => {
        const name = cell.dataset.cell ?? "";
        const own = Object.keys(signs).filter((sign) => signs[sign].includes(name));
        const tile = cell.querySelector("use");
        const href = tile?.getAttribute("href") ?? "";
        const wanted = href.replace(/.$/u, letters[at]);
        if (href !== wanted) tile?.setAttribute("href", wanted);
        cell.setAttribute("class", ["cell", ...own].join(" "));
        const written = Object.entries(WRITTEN).find(([sign]) => own.includes(sign))?.[1];
        const sign = cell.querySelector(".sign");
        if (sign) sign.textContent = labels[name] ?? written ?? "";
      });
    },
  };
}

/** Another map of the same shape, which borrows the first one's tiles. @param {Element} map */
export function copyOf(map) {
  const copy = /** @type {Element} */ (map.cloneNode(true));
  copy.querySelector("defs")?.remove();
  copy.removeAttribute("style"); // which has the first one's size
  return copy;
}
