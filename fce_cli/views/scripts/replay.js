// Stepping through a game on a page that was written to a file.
import { boardOf, copyOf } from "./board.js";
import { aimedAt, all, one } from "./dom.js";

/** @typedef {Position & { round: number }} Frame */

document.documentElement.classList.add("has-scripts");
/** @type {Map<HTMLElement, ReturnType<typeof stepper>>} */
const steppers = new Map();
/** @type {ReturnType<typeof stepper> | undefined} */
let opened;

/** The breakdown gets a map of its own, so that pointing at it never changes the position shown.
 * @type {(game: HTMLElement, final: Position) => void} */
function pointing(game, { tiles }) {
  const map = copyOf(one(game, ".board .map"));
  one(game, ".scoring figure").prepend(map);
  const board = boardOf(map);
  for (const row of all(game, "[data-cells]")) {
    const lit = row.dataset.cells?.split(" ") ?? [];
    for (const type of ["mouseenter", "focus"]) row.addEventListener(type, () => board.set({ tiles, signs: { lit } }));
    for (const type of ["mouseleave", "blur"]) row.addEventListener(type, () => board.set({ tiles, signs: {} }));
  }
}

/** @param {HTMLElement} game */
function stepper(game) {
  /** @type {Frame[]} */
  const frames = [];
  for (const news of JSON.parse(one(game, ".frames").textContent ?? ""))
    frames.push({ ...frames[frames.length - 1], ...news });
  const last = frames.length - 1;
  const slider = /** @type {HTMLInputElement | null} */ (game.querySelector(".slider"));
  const board = boardOf(one(game, ".board .map"));
  let current = last;
  pointing(game, frames[last]);

  /** @param {number} move */
  function show(move) {
    current = Math.max(0, Math.min(last, move));
    const frame = frames[current];
    board.set(frame);
    for (const key of all(game, "[data-ring]")) key.hidden = !frame.signs[key.dataset.ring ?? ""];
    for (const field of all(game, "[data-field]")) {
      const value = field.dataset.field?.split(".").reduce((part, key) => part[key], /** @type {any} */ (frame));
      field.textContent = value || field.dataset.none || "·";
    }
    for (const cursor of all(game, ".cursor")) {
      const { unit, first, across } = cursor.dataset;
      const along = ((unit === "move" ? current : frame.round) - Number(first)) * Number(across);
      cursor.setAttribute("transform", `translate(${along} 0)`);
    }
    if (slider) tell(frame, slider);
  }

  /** @type {(frame: Frame, slider: HTMLInputElement) => void} */
  function tell(frame, slider) {
    const round = frame.round ? `, round ${frame.round}` : "";
    const earlier = current ? `After move ${current} of ${last}${round}` : "The start";
    const position = current === last ? `${game.dataset.ending}, after move ${last}` : earlier;
    for (const heading of all(game, ".position")) heading.textContent = position;
    const [list, [entry]] = [one(game, ".moves"), all(game, `[data-move="${current}"]`)];
    one(game, ".caption").replaceChildren(...(entry ? entry.cloneNode(true).childNodes : []));
    slider.value = String(current);
    slider.setAttribute("aria-valuetext", position);
    game.querySelector("[aria-current]")?.removeAttribute("aria-current");
    entry?.setAttribute("aria-current", "step");
    // Only the list scrolls: scrollIntoView would move the whole page too.
    const top = entry ? entry.offsetTop : 0;
    if (top < list.scrollTop || top + (entry?.offsetHeight ?? 0) > list.scrollTop + list.clientHeight) {
      list.scrollTop = top - list.clientHeight / 3;
    }
  }

  /** @param {number} move */
  function go(move) {
    show(move);
    try {
      history.replaceState(null, "", `#${game.id ? `${game.id}-` : ""}move-${current}`);
    } catch {
      // Safari limits how often the address may change, and a sandboxed preview forbids it.
    }
  }

  slider?.addEventListener("input", () => go(Number(slider.value)));
  game.addEventListener("click", (event) => {
    const asked = aimedAt(event, "[data-move], [data-step]")?.dataset;
    if (asked) go(asked.step ? current + Number(asked.step) : Number(asked.move));
  });
  /** @type {() => Record<string, number>} */
  const keys = () => ({ ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: last });
  return { show, go, keys, last };
}

function follow() {
  const [, anchor, move] = location.hash.match(/^#(?:(game-\d+)-?)?(?:move-(\d+))?$/) ?? [];
  const [game] = all(document, anchor ? `#${anchor}` : ".replay:not([id])");
  const was = document.querySelector(".replay.open");
  was?.classList.remove("open");
  game?.classList.add("open");
  document.body.classList.toggle("in-game", Boolean(game));
  if (game && !steppers.has(game)) steppers.set(game, stepper(game));
  opened = steppers.get(game);
  opened?.show(move ? Number(move) : opened.last);
  if (history.state?.top !== undefined) scrollTo(0, history.state.top);
  else if (!game) document.getElementById(location.hash.slice(1))?.scrollIntoView();
  else if (game !== was) scrollTo(0, 0);
  else one(game, ".board").scrollIntoView({ block: "nearest" });
}

// These let a link reach a move without scripts. With them, the browser should not jump there.
for (const move of all(document, ".moves [id]")) move.removeAttribute("id");
document.addEventListener("keydown", (event) => {
  const move = opened?.keys()[event.key];
  if (move === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  opened?.go(move);
});
// Back returns to where a link was followed from, and a link to where we are still shows its move.
document.addEventListener("click", (event) => {
  const link = aimedAt(event, "a[href^='#']");
  if (!(link instanceof HTMLAnchorElement)) return;
  const isHere = link.hash === location.hash;
  history.replaceState(isHere ? null : { top: scrollY }, "");
  if (isHere) follow();
});
history.scrollRestoration = "manual";
addEventListener("hashchange", follow);
follow();
