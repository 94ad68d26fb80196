// The map: it shows tiles and signs, and reports which cell is tapped.
import { make } from "./dom.js";

const LEAST_CELL = 36.5; // pixels, for a finger
const SIGNS = {
  legal: ["+", "legal"],
  paid: ["$", "legal for a sacrifice"],
  extra: ["e", "legal for the extra tile"],
  erasable: ["−", "can be erased"],
};
const WAYS = { ArrowLeft: [-40, 0], ArrowRight: [40, 0], ArrowUp: [0, -40], ArrowDown: [0, 40] };

export function mountMap(holder, look, onTap) {
  const svg = document.adoptNode(new DOMParser().parseFromString(look.svg, "image/svg+xml").documentElement);
  const cells = [...svg.querySelectorAll(".cell")];
  const { width, height } = svg.viewBox.baseVal;
  svg.style.minWidth = `${(width / 40) * LEAST_CELL}px`;
  svg.style.minHeight = `${(height / 40) * LEAST_CELL}px`;
  const place = (cell) => cell.getAttribute("transform").match(/\d+/g).map(Number);

  function focus(cell) {
    for (const each of cells) each.setAttribute("tabindex", each === cell ? 0 : -1);
  }
  for (const cell of cells) {
    cell.setAttribute("role", "button");
    cell.append(make("g", { class: "sign" }, make("circle", { cx: 27, cy: 13, r: 9 }), make("text", { x: 27, y: 18 })));
    cell.addEventListener("click", () => onTap(cell.dataset.cell));
    cell.addEventListener("keydown", (event) => {
      const way = WAYS[event.key];
      if (!way && event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      if (!way) return onTap(cell.dataset.cell);
      const [x, y] = place(cell).map((at, axis) => at + way[axis]);
      const next = cells.find((other) => place(other)[1] === y && Math.abs(place(other)[0] - x) <= 20);
      if (next) focus(next), next.focus();
    });
  }
  focus(cells[0]);
  holder.replaceChildren(svg);
}

// `marks` has a list of cells for each ring or sign.
export function showMap(svg, look, letters, marks) {
  svg.querySelectorAll(".cell").forEach((cell, index) => {
    const name = cell.dataset.cell;
    const has = (kind) => Boolean(marks[kind]?.includes(name));
    const [sign, meaning] = SIGNS[Object.keys(SIGNS).find(has)] ?? [];
    cell.firstElementChild.setAttribute("href", `#tile-${letters[index]}`);
    for (const ring of ["latest", "chosen", "faulty", "legal", "paid"]) cell.classList.toggle(ring, has(ring));
    cell.classList.toggle("signed", Boolean(sign));
    cell.querySelector(".sign text").textContent = sign ?? "";
    const holds = look.terrains.find((terrain) => terrain.letter === letters[index])?.title ?? "empty";
    const about = [name, holds, look.bonus_cells.includes(name) && "bonus cell", has("chosen") && "chosen", has("latest") && "just drawn", meaning];
    cell.setAttribute("aria-label", about.filter(Boolean).join(", "));
  });
}
