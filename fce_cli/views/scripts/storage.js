// What outlives a reload. A browser that blocks cookies blocks this too, and the page does without.

/** @type {() => Partial<Kept>} */
export function recall() {
  try {
    return JSON.parse(sessionStorage.getItem("fce") ?? "{}");
  } catch {
    return {};
  }
}

/** @param {Kept} kept */
export function remember(kept) {
  try {
    sessionStorage.setItem("fce", JSON.stringify(kept));
  } catch {}
}
