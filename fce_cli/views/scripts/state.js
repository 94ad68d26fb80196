// How the page's one state changes. Each function gives the next state.

/** @type {State} */
export const AT_FIRST = { answer: null, map: null, queue: [], typed: {}, lost: [], trouble: "" };

/** @type {(shape: unknown, has: string) => any[]} */
function parts(shape, has) {
  if (!shape || typeof shape !== "object") return [];
  return has in shape ? [shape] : Object.values(shape).flatMap((part) => parts(part, has));
}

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
export function tapped(state, { key, label, about }, entered, isRepeat) {
  const seen = state.queue.length ? null : (state.answer?.serial ?? 0);
  const tap = { tap: String(Math.random()), key, label: about || label, seen, isRepeat };
  return { ...state, lost: [], queue: [...state.queue, { ...tap, entered: { ...state.typed, ...entered } }] };
}

/** @type {(taps: Tap[]) => string[]} */
function inVain(taps) {
  const labels = taps.filter((tap) => !tap.isRepeat).map((tap) => tap.label);
  return labels.length ? [`These taps did nothing: ${labels.join("; ")}`] : [];
}

/** @type {(state: State, why: string) => State} */
export const refused = (state, why) => ({ ...state, queue: [], lost: [why, ...inVain(state.queue)] });

/** `tap` is the one that it answers, if any. @type {(state: State, answer: Answer, tap?: Tap) => State} */
export function answered(state, answer, tap) {
  const next = { ...state, answer, trouble: "", lost: [...state.lost] };
  if (tap) {
    const [later, shown] = [state.queue.slice(1), controls(next)];
    const goesOn = answer.done && !answer.upset;
    // The second half of a double tap is dropped, once its control has gone.
    next.queue = goesOn ? later.filter((it) => !it.isRepeat || it.key !== tap.key || shown.has(it.key)) : [];
    next.lost.push(...inVain(goesOn ? [] : later));
  }
  const [before, now] = [fields(state), fields(next)];
  const isSameSheet = !state.answer || state.answer.screen.sheet?.title === answer.screen.sheet?.title;
  next.typed = {};
  for (const [name, text] of Object.entries(state.typed)) {
    if (tap && answer.kept.includes(name) && tap.entered[name] === text) continue;
    if (isSameSheet && now.has(name)) next.typed[name] = text;
    else if (text.trim() && !before.get(name)?.choices.length) next.lost.push(`Typed, and not saved: ${text}`);
  }
  return next;
}

/** @param {State} state */
export const hasUnsaved = ({ queue, typed }) => queue.length > 0 || Object.keys(typed).length > 0;
