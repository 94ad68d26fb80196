"use strict";
const frames = JSON.parse(document.getElementById("frames").textContent);
const lastMove = frames.length - 1;
const map = document.getElementById("map");
const cells = [...map.querySelectorAll(".cell")];
const slider = document.getElementById("slider");
const moveList = document.getElementById("moves");
const cursor = document.getElementById("cursor");
let current = lastMove;

function paint(frame, lit) {
  map.classList.toggle("pointing", lit.length > 0);
  cells.forEach((cell, index) => {
    const name = cell.dataset.cell;
    cell.firstElementChild.setAttribute("href", "#tile-" + frame.map[index]);
    cell.classList.toggle("lit", lit.includes(name));
    cell.classList.toggle("latest", !lit.length && frame.latest.includes(name));
    cell.classList.toggle("faulty", !lit.length && frame.faulty.includes(name));
  });
}

function show(move) {
  current = Math.max(0, Math.min(lastMove, move));
  const frame = frames[current];
  paint(frame, []);
  for (const field of document.querySelectorAll("[data-field]")) {
    const value = field.dataset.field.split(".").reduce((part, key) => part[key], frame);
    field.textContent = value || field.dataset.none;
  }
  cursor?.setAttribute("transform", `translate(${frame.x * cursor.dataset.across} 0)`);
  if (!slider) return;

  slider.value = current;
  document.getElementById("place").textContent = `${current} / ${lastMove}`;
  moveList.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const entry = moveList.querySelector(`[data-move="${current}"]`);
  const told = entry ? entry.querySelector(".told").textContent : "The start.";
  document.getElementById("caption").textContent = told;
  slider.setAttribute("aria-valuetext", `Move ${current}: ${told}`);
  entry?.setAttribute("aria-current", "step");
  // Only the list scrolls: scrollIntoView would move the whole page too.
  const top = entry ? entry.offsetTop : 0;
  const bottom = top + (entry ? entry.offsetHeight : 0);
  if (top < moveList.scrollTop || bottom > moveList.scrollTop + moveList.clientHeight) {
    moveList.scrollTop = top - moveList.clientHeight / 3;
  }
}

slider?.addEventListener("input", () => show(Number(slider.value)));
document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-move], [data-step]");
  if (button) show(button.dataset.step ? current + Number(button.dataset.step) : Number(button.dataset.move));
});
document.addEventListener("keydown", (event) => {
  const move = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: lastMove }[event.key];
  if (move === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  show(move);
});
// The breakdown is of the final position, so pointing at it shows that map for the moment.
for (const row of document.querySelectorAll("[data-cells]")) {
  for (const type of ["mouseenter", "focus"]) {
    row.addEventListener(type, () => paint(frames[lastMove], row.dataset.cells.split(" ")));
  }
  for (const type of ["mouseleave", "blur"]) {
    row.addEventListener(type, () => paint(frames[current], []));
  }
}
show(lastMove);
