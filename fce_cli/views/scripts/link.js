// The way to the server. One request goes at a time, so taps arrive in order.

const PATIENCE = 8000;

export class NoAnswer extends Error {
  /** Whether sending it again would be of no use. */
  isFinal = false;
}

/** @type {(path: string, body?: object) => Promise<any>} */
export async function ask(path, body) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE);
  const sent = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  try {
    const reply = await fetch(path, { ...sent, signal: stop.signal });
    if (reply.ok) return await reply.json();
    const why = reply.status === 413 ? "That is too long to save." : await reply.text();
    throw Object.assign(new NoAnswer(why), { isFinal: reply.status !== 404 });
  } catch (error) {
    throw error instanceof NoAnswer ? error : new NoAnswer("");
  } finally {
    clearTimeout(timer);
  }
}

/** A wait that `wake` cuts short. */
export function alarm() {
  let ring = () => {};
  return {
    wake: () => ring(),
    /** @type {(milliseconds: number) => Promise<void>} */
    sleep: (milliseconds) =>
      new Promise((done) => {
        ring = done;
        setTimeout(done, milliseconds);
      }),
  };
}
