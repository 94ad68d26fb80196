// The live page. It draws what the server sends, and sends back what is tapped.
import { aimedAt, all, one, patch } from "./dom.js";
import { guard } from "./guard.js";
import { alarm, ask, NoAnswer } from "./link.js";
import { liveMap } from "./live_map.js";
import { AT_FIRST, answered, controls, hasUnsaved, refused, tapped, typedIn } from "./state.js";
import { recall, remember } from "./storage.js";
import * as views from "./views.js";

const BETWEEN_LOOKS = 700;
const MOST_SENT = 300; // taps, so that a request stays within the server's limit
const [main, over] = [one(document, "main"), one(document, "#over")];
const [slips, pause] = [guard(), alarm()];
const drawMap = liveMap(
  one(main, "#view"),
  one(main, "#zoom"),
  (key, cells) => send(key, { cells: cells.join(" ") }),
  slips.hasJustCome,
);
const kept = recall();
let state = { ...AT_FIRST, typed: kept.typed ?? {}, queue: kept.queue ?? [], lost: kept.lost ?? [] };
const pageName = () => state.answer?.page ?? kept.page ?? "";
/** @type {HTMLElement | null} */
let behindSheet = null;

/** @param {State} next */
function become(next) {
  state = next;
  remember({ page: pageName(), typed: state.typed, queue: state.queue, lost: state.lost });
  patch(one(document, "#unsent"), views.unsent(state));
  if (!state.answer) return;
  const [{ screen, serial }, sheet, focused] = [state.answer, over.firstChild, document.activeElement];
  drawMap(state.map, screen.board);
  patch(one(main, "#title"), views.title(state, screen));
  patch(one(main, "#panel"), views.panel(state, screen));
  patch(over, views.over(state, screen));
  const says = one(main, "#says");
  says.parentElement?.classList.toggle("cut", says.scrollHeight > says.clientHeight + 2);
  main.setAttribute("aria-hidden", String(Boolean(screen.sheet)));
  Object.assign(document.body.dataset, { serial, waiting: state.queue.length });
  if (screen.sheet && !history.state) history.pushState("sheet", "");
  if (over.firstChild === sheet) return;
  if (screen.sheet?.look === "question") slips.asking();
  if (!sheet) behindSheet = /** @type {HTMLElement | null} */ (focused);
  (all(over, ".sheet")[0] ?? behindSheet)?.focus({ preventScroll: true });
}

/** @type {(key: string, entered?: Record<string, string>, isRepeat?: boolean) => void} */
function send(key, entered = {}, isRepeat = false) {
  const control = controls(state).get(key);
  if (control) become(tapped(state, control, entered, isRepeat));
  pause.wake();
}

const close = () => send(state.answer?.screen.sheet?.close?.key ?? "");

/** The next tap, or else a look at the game. */
async function exchange() {
  const [old, sent] = [state.answer, state.queue.slice(0, MOST_SENT)];
  const [tap, behind] = [sent[0], sent.slice(1).map(({ id, key, enters }) => ({ id, key, enters }))];
  const about = { page: pageName(), seen: old?.serial };
  /** @type {Answer | null} */
  const answer = await (tap ? ask("tap", { ...about, ...tap, behind }) : ask(old ? "look" : "open", about));
  if (!answer) return state.trouble ? become({ ...state, trouble: "" }) : undefined;
  let { map } = state;
  if (answer.screen.map_name && answer.screen.map_name !== old?.screen.map_name) {
    map = document.importNode(new DOMParser().parseFromString(await ask("map"), "image/svg+xml").documentElement, true);
  }
  if (!tap && old) slips.changing(controls(state).keys());
  become(answered({ ...state, map }, answer, sent));
}

async function keepInTouch() {
  for (;;) {
    const isTap = state.queue.length > 0;
    try {
      await exchange();
    } catch (error) {
      if (!(error instanceof NoAnswer)) throw error;
      const again = state.answer?.again ?? "it";
      const silent = `fce does not answer. Is the computer awake, and on this network? If fce was closed, run ${again} again, open its new address, and tap any waiting moves again there.`;
      become(error.isFinal && isTap ? refused(state, error.message) : { ...state, trouble: error.message || silent });
    }
    if (!state.queue.length || state.trouble) await pause.sleep(BETWEEN_LOOKS);
  }
}

addEventListener("click", (event) => {
  // A touch beside a sheet is often meant to put the phone's keyboard away.
  const staysOpen = over.querySelector(".question") || Object.keys(state.typed).length;
  if (event.target === over && !staysOpen && slips.isCalm(event)) return close();
  const [target, shown] = [aimedAt(event, "[data-key]"), controls(state)];
  const control = shown.get(target?.dataset.key ?? "");
  if (!target || !control) return;
  event.preventDefault();
  const touch = event.detail ? slips.judge(event, target.getBoundingClientRect(), control, shown.keys()) : "new";
  // A touch that is ignored shakes what it hit, in case it was meant.
  if (touch === "slip") target.animate({ translate: ["-3px", "3px", "0"] }, { duration: 120, iterations: 2 });
  else send(control.key, {}, touch === "repeat");
});
addEventListener("input", ({ target }) => {
  const { name, value } = /** @type {HTMLInputElement} */ (target);
  become(typedIn(state, name, value));
});
addEventListener("submit", (event) => event.preventDefault());
addEventListener("keydown", (event) => {
  if (event.key === "Escape") close();
  if (event.repeat && event.key === "Enter" && aimedAt(event, "button")) event.preventDefault();
});
// The keyboard stays within a sheet.
main.addEventListener("focusin", () => all(over, ".sheet")[0]?.focus());
addEventListener("popstate", () => {
  if (history.state) return;
  if (!state.answer?.screen.sheet) return history.back();
  close();
  become(state);
});
addEventListener("beforeunload", (event) => hasUnsaved(state) && event.preventDefault());
addEventListener("visibilitychange", pause.wake);
become(state);
keepInTouch();
