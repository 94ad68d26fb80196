// A place whose meaning has just changed ignores touches for a moment.

const MOMENT = 500;
const FINGER = 44;
const TO_READ = 900; // a question, which comes up where the next touch was going to land

export function guard() {
  let last = { at: -MOMENT, x: 0, y: 0, key: "", place: new DOMRect(), keys: new Set() };
  let changed = { at: -MOMENT, keys: new Set() };
  let asked = -Infinity;
  return {
    /** A touch has hurried the news on, and more may follow without a look. @param {Event} event */
    hurried(event) {
      asked = event.timeStamp;
    },
    asking() {
      asked = last.at;
    },
    /** The last touch was not taken, so the second half of a double tap must not be taken either. */
    refused() {
      last.key = "";
    },
    /** The screen is changing by itself. @param {Iterable<string>} keys those that it had */
    changing(keys) {
      changed = { at: performance.now(), keys: new Set(keys) };
    },
    /** Whether the last touch brought this control up, a moment ago. @type {(key: string, event: Event) => boolean} */
    hasJustCome: (key, event) => event.timeStamp - last.at < MOMENT && !last.keys.has(key),
    /** @param {Event} event */
    isCalm: (event) => event.timeStamp - last.at > MOMENT,
    /** @type {(event: MouseEvent, place: DOMRect, control: Control, keys: Iterable<string>) => "new" | "repeat" | "slip"} */
    judge({ clientX: x, clientY: y, timeStamp: at }, place, { key, risky }, keys) {
      if (at - asked < TO_READ) {
        asked = at; // somebody is still tapping without looking
        return "slip";
      }
      const isSoon = at - last.at < MOMENT;
      const isSamePlace =
        x >= last.place.left && x <= last.place.right && y >= last.place.top && y <= last.place.bottom;
      const isNewNearby = Math.hypot(x - last.x, y - last.y) < FINGER && !last.keys.has(key);
      if (isSoon && key !== last.key && (isSamePlace || isNewNearby)) return "slip";
      if (risky && at - changed.at < MOMENT && !changed.keys.has(key)) return "slip";
      const isRepeat = isSoon && key === last.key;
      last = { at, x, y, key, place, keys: new Set(keys) };
      return isRepeat ? "repeat" : "new";
    },
  };
}
