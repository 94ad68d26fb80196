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

/** @type {{ id: number | undefined, timer: number | undefined }} */
const telling = { id: undefined, timer: undefined };

/** @param {number} count of the news that is over */
function goOn(count) {
  if (state.news.length <= count) slips.changing([]);
  become({ ...state, news: state.news.slice(count) });
}

/** News stays for its time, and waits for as long as the page is out of sight. */
function timeNews() {
  const news = document.hidden ? undefined : state.news[0];
  if (news?.id === telling.id) return;
  clearTimeout(telling.timer);
  telling.id = news?.id;
  telling.timer = news && setTimeout(goOn, 1000 * news.seconds, 1);
}

/** Only the strip scrolls, where scrollIntoView would move the whole page. */
function showMoveInStrip() {
  const [list, now] = [all(main, ".played")[0], all(main, ".played .now")[0]];
  if (!now) return;
  list.scrollLeft = now.offsetLeft + now.offsetWidth / 2 - list.clientWidth / 2;
  list.scrollTop = now.offsetTop - list.clientHeight / 2;
}

/** @param {GameScreen} screen */
function drawTable(screen) {
  const shownMove = () => all(main, ".played")[0]?.dataset.now;
  const before = shownMove();
  for (const [id, parts] of Object.entries(views.table(state, screen))) patch(one(main, `#${id}`), parts);
  main.classList.toggle("many", screen.rows.filter((it) => it.brief).length > 2);
  main.classList.toggle("telling", state.news.length > 0);
  drawMap(state.map, screen.board);
  if (shownMove() !== before) showMoveInStrip();
}

/** @param {State} next */
function become(next) {
  state = next;
  remember({ page: pageName(), typed: state.typed, queue: state.queue, lost: state.lost });
  patch(one(document, "#unsent"), views.unsent(state));
  if (!state.answer) return;
  const [{ serial }, sheet, focused] = [state.answer, over.firstChild, document.activeElement];
  const screen = state.news[0]?.screen ?? state.answer.screen;
  drawTable(screen);
  patch(over, views.over(state, screen));
  timeNews();
  main.setAttribute("aria-hidden", String(Boolean(screen.sheet)));
  Object.assign(document.body.dataset, { serial, waiting: state.queue.length, news: state.news.length });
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
  if (answer.receipt?.done === false) slips.refused();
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
  // The second half of a double tap on Play is no wish to miss the first move.
  if (state.news.length) {
    slips.hurried(event);
    return slips.isCalm(event) && goOn(aimedAt(event, "[data-skip]") ? state.news.length : 1);
  }
  const tab = aimedAt(event, "[data-seat]");
  if (tab) return become({ ...state, seat: Number(tab.dataset.seat) });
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
  if (event.key === "Escape") state.news.length ? goOn(state.news.length) : close();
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
addEventListener("visibilitychange", timeNews);
new ResizeObserver(showMoveInStrip).observe(one(main, "#strip"));
become(state);
keepInTouch();
