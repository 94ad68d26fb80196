// What outlives a reload. A browser that blocks cookies blocks this too, and the page does without.

const KEY = `fce ${location.pathname}`;

/** What this tab had, or else the waiting taps of one that was closed. @type {() => Partial<Kept>} */
export function recall() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

/** The server takes no tap twice, so it does no harm if two tabs send the same. @param {Kept} kept */
export function remember(kept) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(kept));
    const { page, queue } = kept;
    if (queue.length) localStorage.setItem(KEY, JSON.stringify({ page, queue }));
    else if (JSON.parse(localStorage.getItem(KEY) ?? "{}").page === page) localStorage.removeItem(KEY);
  } catch {}
}
