// Talking to fce, and saying so when it cannot be reached.
import { one } from "./dom.js";

const PATIENCE = 8000; // milliseconds
let restart = "";

export const rememberRestart = (command) => (restart = command ?? restart);

function trouble(text) {
  one("#trouble").hidden = !text;
  if (one("#trouble").textContent !== text) one("#trouble").textContent = text;
}

// Gives undefined if there is no answer.
export async function call(path, body) {
  const sending = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  try {
    // Without a referrer, some browsers would not say which page is asking.
    const response = await fetch(path, { ...sending, referrerPolicy: "same-origin", signal: AbortSignal.timeout(PATIENCE) });
    if (response.status === 404) throw new Error("fce was started again, with another secret");
    trouble("");
    if (response.ok) return await response.json();
    const why = response.status === 413 ? "That is too long." : await response.text();
    return { outcome: "refused", remarks: [why], failed: true };
  } catch {
    const again = restart ? `run “${restart}”` : "start it again";
    trouble(`Not connected, so nothing can be recorded. Trying again… If fce was closed, ${again} and open the new address.`);
  }
}
