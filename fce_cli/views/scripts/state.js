// How the page's one state changes. Each function gives the next state.

/** @type {State} */
export const AT_FIRST = {
  answer: null,
  map: null,
  queue: [],
  news: [],
  lastNews: 0,
  seat: null,
  typed: {},
  lost: [],
  trouble: "",
};

/** @type {(shape: unknown, has: string) => any[]} */
function parts(shape, has) {
  if (!shape || typeof shape !== "object") return [];
  return has in shape ? [shape] : Object.values(shape).flatMap((part) => parts(part, has));
}

/** @type {(screen: GameScreen | undefined) => number} */
export const actingSeat = (screen) => Math.max(0, screen?.rows.findIndex((row) => row.look.includes("acting")) ?? 0);

/** Those that can be tapped. A sheet covers the rest. @type {(state: State) => Map<string, Control>} */
export function controls({ answer }) {
  const shown = /** @type {Control[]} */ (parts(answer?.screen.sheet ?? answer?.screen, "risky"));
  return new Map(shown.filter((it) => !it.off).map((it) => [it.key, it]));
}

/** @type {(state: State) => Map<string, Field>} */
const fields = ({ answer }) => new Map(parts(answer?.screen.sheet, "choices").map((it) => [it.name, it]));

/** @type {(state: State, name: string, text: string) => State} */
export function typedIn(state, name, text) {
  const { [name]: _, ...others } = state.typed;
  return { ...state, typed: text === fields(state).get(name)?.value ? others : { ...others, [name]: text } };
}

/** @type {(state: State, control: Control, entered: Record<string, string>, isRepeat: boolean) => State} */
export function tapped(state, { key, label, about, enters }, entered, isRepeat) {
  // Made ahead of the screen that an earlier tap will bring, it is a part of that tap's move.
  const isAhead = state.queue.some((tap) => tap.enters);
  const isCell = label in (state.answer?.screen.board?.cells ?? {});
  const words = isAhead ? (isCell ? label : enters || about || label) : enters;
  const tap = {
    id: String(Math.random()),
    key,
    label: words || about || label,
    enters: words && [words, ...Object.values(entered)].join(" "),
    entered: { ...state.typed, ...entered },
    seen: state.queue.length ? -1 : (state.answer?.serial ?? 0),
    file: state.answer?.file ?? "",
    isRepeat,
  };
  return { ...state, lost: [], queue: [...state.queue, tap] };
}

/** @type {(taps: Tap[]) => string[]} */
function inVain(taps) {
  const labels = taps.filter((tap) => tap.enters || !tap.isRepeat).map((tap) => tap.enters || tap.label);
  return labels.length ? [`These taps did nothing: ${labels.join("; ")}`] : [];
}

/** @type {(state: State, why: string) => State} */
export const refused = (state, why) => ({ ...state, queue: [], lost: [why, ...inVain(state.queue)] });

/** The taps behind one that was taken. @type {(taken: Tap, later: Tap[], shown: Map<string, Control>, seen: number) => Tap[]} */
function goingOn(taken, later, shown, seen) {
  // The second half of a double tap is dropped, once its control has gone.
  const [next, ...rest] = later.filter((it) => !it.isRepeat || it.key !== taken.key || shown.has(it.key));
  if (!next) return [];
  // Pass has a new key after every move, so that it is never done twice by mistake.
  const bare = (/** @type {string} */ key) => key.replace(/@[\d.]+$/, "");
  const key = next.enters && !next.isRepeat && [...shown.keys()].find((it) => bare(it) === bare(next.key));
  return [{ ...next, key: key || next.key, seen }, ...rest];
}

/** `sent` are the tap that it answers and those behind it. @type {(state: State, answer: Answer, sent: Tap[]) => State} */
export function answered(state, answer, sent) {
  const next = { ...state, answer, trouble: "", lost: [...state.lost] };
  const [tap, { receipt }] = [sent[0], answer];
  const news = answer.news.filter((it) => it.id > state.lastNews);
  next.news = [...state.news, ...news];
  next.lastNews = Math.max(state.lastNews, ...news.map((it) => it.id));
  if (news.length || actingSeat(answer.screen) !== actingSeat(state.answer?.screen)) next.seat = null;
  if (receipt?.done) {
    next.queue = goingOn(tap, state.queue.slice(1), controls(next), receipt.after);
  } else if (receipt) {
    // Those that were made since were made on the same screen.
    next.queue = state.queue.filter((it) => !receipt.answered.includes(it.id)).map((it) => ({ ...it, seen: tap.seen }));
    const unlogged = sent.filter((it) => receipt.answered.includes(it.id) && (it !== tap || it.enters));
    if (!receipt.logged) next.lost.push(...inVain(unlogged));
  }
  const [before, now] = [fields(state), fields(next)];
  const isSameSheet = !state.answer || state.answer.screen.sheet?.title === answer.screen.sheet?.title;
  next.typed = {};
  for (const [name, text] of Object.entries(state.typed)) {
    if (receipt?.kept.includes(name) && tap.entered[name] === text) continue;
    if (isSameSheet && now.has(name)) next.typed[name] = text;
    else if (text.trim() && !before.get(name)?.choices.length) next.lost.push(`Typed, and not saved: ${text}`);
  }
  return next;
}

/** @param {State} state */
export const hasUnsaved = ({ queue, typed }) => queue.length > 0 || Object.keys(typed).length > 0;
