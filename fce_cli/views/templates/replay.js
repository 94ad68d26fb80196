"use strict";
document.documentElement.classList.add("has-scripts");
const RINGS = ["latest", "faulty", "allowed", "legal", "paid"];
const steppers = new Map();
let open = null;

function stepper(game) {
  const one = (selector) => game.querySelector(selector);
  const all = (selector) => [...game.querySelectorAll(selector)];
  let whole = {};
  const frames = JSON.parse(one(".frames").textContent).map((news) => (whole = { ...whole, ...news }));
  const last = frames.length - 1;
  const [slider, list, cells] = [one(".slider"), one(".moves"), all(".board .cell")];
  let current = last;

  // The breakdown gets a map of its own, so that pointing at it never changes the position shown.
  const finalMap = one(".board .map").cloneNode(true);
  finalMap.querySelector("defs").remove();
  one(".scoring figure").prepend(finalMap);
  function light(names) {
    finalMap.classList.toggle("pointing", names.length > 0);
    for (const cell of finalMap.querySelectorAll(".cell")) {
      cell.classList.toggle("lit", names.includes(cell.dataset.cell));
    }
  }
  for (const row of all("[data-cells]")) {
    for (const type of ["mouseenter", "focus"]) row.addEventListener(type, () => light(row.dataset.cells.split(" ")));
    for (const type of ["mouseleave", "blur"]) row.addEventListener(type, () => light([]));
  }

  function show(move) {
    current = Math.max(0, Math.min(last, move));
    const frame = frames[current];
    cells.forEach((cell, index) => {
      const tile = cell.firstElementChild;
      tile.setAttribute("href", tile.getAttribute("href").slice(0, -1) + frame.map[index]);
      for (const ring of RINGS) cell.classList.toggle(ring, frame[ring].includes(cell.dataset.cell));
    });
    for (const key of all("[data-ring]")) key.hidden = !frame[key.dataset.ring].length;
    for (const field of all("[data-field]")) {
      const value = field.dataset.field.split(".").reduce((part, key) => part[key], frame);
      field.textContent = value || field.dataset.none || "·";
    }
    for (const cursor of all(".cursor")) {
      const { unit, first, across } = cursor.dataset;
      cursor.setAttribute("transform", `translate(${((unit === "move" ? current : frame.round) - first) * across} 0)`);
    }
    if (slider) tell(frame);
  }

  function tell(frame) {
    const round = frame.round ? `, round ${frame.round}` : "";
    const earlier = current ? `After move ${current} of ${last}${round}` : "The start";
    const position = current === last ? `${game.dataset.ending}, after move ${last}` : earlier;
    for (const heading of all(".position")) heading.textContent = position;
    const entry = one(`[data-move="${current}"]`);
    one(".caption").replaceChildren(...(entry ? entry.cloneNode(true).childNodes : []));
    slider.value = current;
    slider.setAttribute("aria-valuetext", position);
    one("[aria-current]")?.removeAttribute("aria-current");
    entry?.setAttribute("aria-current", "step");
    // Only the list scrolls: scrollIntoView would move the whole page too.
    const top = entry ? entry.offsetTop : 0;
    if (top < list.scrollTop || top + (entry?.offsetHeight ?? 0) > list.scrollTop + list.clientHeight) {
      list.scrollTop = top - list.clientHeight / 3;
    }
  }

  function go(move) {
    show(move);
    try {
      history.replaceState(null, "", `#${game.id ? game.id + "-" : ""}move-${current}`);
    } catch {
      // Safari limits how often the address may change, and a sandboxed preview forbids it.
    }
  }

  slider?.addEventListener("input", () => go(Number(slider.value)));
  game.addEventListener("click", (event) => {
    const asked = event.target.closest("[data-move], [data-step]")?.dataset;
    if (asked) go(asked.step ? current + Number(asked.step) : Number(asked.move));
  });
  const keys = () => ({ ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: last });
  return { show, go, keys, last };
}

function follow() {
  const [, anchor, move] = location.hash.match(/^#(?:(game-\d+)-?)?(?:move-(\d+))?$/) ?? [];
  const game = document.querySelector(anchor ? `#${anchor}` : ".replay:not([id])");
  const was = document.querySelector(".replay.open");
  was?.classList.remove("open");
  game?.classList.add("open");
  document.body.classList.toggle("in-game", Boolean(game));
  if (game && !steppers.has(game)) steppers.set(game, stepper(game));
  open = steppers.get(game);
  open?.show(move ? Number(move) : open.last);
  if (history.state?.top !== undefined) scrollTo(0, history.state.top);
  else if (!game) document.getElementById(location.hash.slice(1))?.scrollIntoView();
  else if (game !== was) scrollTo(0, 0);
  else game.querySelector(".board").scrollIntoView({ block: "nearest" });
}

// These let a link reach a move without scripts. With them, the browser should not jump there.
for (const move of document.querySelectorAll(".moves [id]")) move.removeAttribute("id");
document.addEventListener("keydown", (event) => {
  const move = open?.keys()[event.key];
  if (move === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  open.go(move);
});
// Back returns to where a link was followed from, and a link to where we are still shows its move.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (!link) return;
  const isHere = link.hash === location.hash;
  history.replaceState(isHere ? null : { top: scrollY }, "");
  if (isHere) follow();
});
history.scrollRestoration = "manual";
addEventListener("hashchange", follow);
follow();
