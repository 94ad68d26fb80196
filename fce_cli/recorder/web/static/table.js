// The table. It holds no rules: fce says what is due, what is legal and what a tap comes to.
import { button, fill, make, one, swatch } from "./dom.js";
import { call, rememberRestart } from "./link.js";
import { mountMap, showMap } from "./map.js";
import * as sheets from "./sheets.js";

const POLL = 400; // milliseconds
const RESTORE = -1;

// `past` is the move being looked at or corrected, and `begun` the taps so far.
export const game = { scene: null, look: null, past: null };
let begun = null;
let shown = null; // what fce makes of those taps
let said = null;
let marking = null; // the row of cubes was switched by hand
let unanswered = null;
let work = Promise.resolve();

// Taps are dealt with one at a time, in order.
export const inTurn = (task) => (work = work.then(task).catch(console.error));

async function take(scene) {
  const earlier = game.scene;
  if (scene.needs_names) {
    game.scene = scene;
    return earlier ? null : sheets.names();
  }
  if (earlier?.needs_names) sheets.close();
  if (scene.look !== earlier?.look) {
    const look = await call("pages/look");
    if (!look) return;
    mountMap(one("#board"), (game.look = look), (cell) => inTurn(() => tapCell(cell)));
  }
  if (scene.version !== earlier?.version) {
    said = begun ? { text: "The game moved on, so those taps were dropped." } : null;
    begun = shown = marking = null;
  }
  if (!scene.before) game.past = null;
  game.scene = scene;
  rememberRestart(scene.restart);
  draw();
  if (scene.result && !scene.before && (!earlier || earlier.version !== scene.version) && !earlier?.result) await sheets.score();
}

async function poll() {
  if (unanswered) return deliver();
  const scene = await call(`scene?known=${game.scene?.version}`);
  if (scene && !scene.failed) await take(scene);
}

export async function lookAt(past) {
  const scene = await call(`scene?before=${past?.before ?? 0}`);
  if (!scene || scene.failed) return;
  begun = shown = said = marking = null;
  game.past = past;
  await take(scene);
}

// `version` is that of the game that the user saw, so a double tap or a stale page records nothing.
export function send(ask, then, version = game.scene.version) {
  return inTurn(() => post(ask, then, version));
}

function post(ask, then, version) {
  if (unanswered || version !== game.scene.version) return;
  const { how, number } = game.past ?? {};
  if (ask.kind === "play" && how) ask = { ...ask, [how]: number };
  unanswered = { id: crypto.getRandomValues(new Uint32Array(3)).join(), version, ask, then };
  return deliver();
}

// It is sent again until it is answered, and fce knows it by its id.
async function deliver() {
  const sent = unanswered;
  const reply = await call("do", sent);
  if (!reply) return;
  unanswered = null;
  const corrected = reply.outcome === "done" && (sent.ask.fix || sent.ask.insert) && `Corrected: ${shown?.says ?? ""}`;
  const text = [corrected, ...reply.remarks].filter(Boolean).join(" ");
  if (reply.outcome === "done" || reply.outcome === "stale") {
    begun = shown = null;
    if (sent.ask.kind === "rematch" || !game.scene.result) sheets.close();
    await take(reply.scene);
    said = text ? { text, bad: reply.outcome === "stale" } : null;
    if (game.scene.needs_names) return;
    sheets.tell(text);
    draw();
  } else sheets.refusal(reply, (then) => send(sent.ask, then, sent.version));
}

async function begin(taps) {
  const { version, before } = game.scene;
  const reply = taps && (await call("preview", { version, begun: taps, ...(before && { before }) }));
  if (reply?.stale) return poll();
  if (taps && (!reply || reply.failed)) return;
  [begun, shown, said] = [taps, reply, null];
  if (shown?.at_once && shown.legal) return post(shown.ask, null, version);
  draw();
}

const isReadOnly = () => Boolean(game.past && !game.past.how) || game.scene.bots.length === 2;

function tapCell(cell) {
  if (isReadOnly()) return;
  if (!begun?.cells) {
    const picking = game.scene.cubes_for === "pick" || (game.scene.cubes_for === "draw" && !game.scene.is_turn);
    said = { text: picking ? "First tap the cubes, in the bottom row." : "First tap the terrain, in the row of the player who Makes it." };
    return draw();
  }
  const cells = begun.cells.includes(cell) ? begun.cells.filter((each) => each !== cell) : [...begun.cells, cell];
  return begin({ player: begun.player, terrain: begun.terrain, cells });
}

function tapSupply(player, terrain) {
  const again = begun?.player === player && begun.terrain === terrain;
  return begin(again ? null : { player, terrain, cells: [] });
}

function rowIsFor() {
  const usual = game.scene.cubes_for;
  return marking === null ? usual : marking ? "mark" : "draw";
}

const tapCube = (cube) => begin(rowIsFor() === "mark" ? { mark: cube } : { cubes: [...(begun?.cubes ?? []), cube] });

const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

function supplyRow(player) {
  const { players, supply, ranks, due, bots, on_screen, is_turn } = game.scene;
  const closed = isReadOnly() || bots.includes(player) || (on_screen && !is_turn);
  const heading = make("div", { class: "who" }, make("bdi", {}, players[player]), due === player && make("small", {}, "▶ to play"));
  const buttons = game.look.terrains.map((terrain, at) => {
    const [cubes, rank] = [supply[player][at], ranks[player][at]];
    return button([swatch(terrain), make("b", {}, String(cubes)), make("small", {}, rank ? counted(rank, "rank") : "")], () => inTurn(() => tapSupply(player, at)), {
      class: cubes ? "cube" : "cube none",
      disabled: closed,
      "data-key": `supply-${player}-${terrain.letter}`,
      "aria-pressed": String(begun?.player === player && begun.terrain === at),
      "aria-label": `${players[player]}: ${terrain.title}, ${counted(cubes, "cube")}, ${counted(rank, "rank")}`,
    });
  });
  return make("div", { class: `row side-${player}${due === player ? " due" : ""}` }, heading, buttons);
}

function cubeRow() {
  const { pouch, offer, marks, on_screen, result } = game.scene;
  const use = rowIsFor();
  const title = { pick: "Pick", mark: "Mark", draw: "Next draft", later: on_screen ? "Pouch" : "Next draft" }[use];
  const count = (cubes, cube) => (cubes ?? []).filter((each) => each === cube).length;
  const closed = isReadOnly() || (on_screen && use === "later");
  const buttons = game.look.terrains.map((terrain, at) => {
    const left = use === "pick" ? count(offer, at) : pouch?.[at];
    const number = use === "mark" || left === undefined ? "" : left - count(begun?.cubes, at);
    const marked = marks[at] ? `⚡${marks[at] > 1 ? marks[at] : ""}` : "";
    return button([swatch(terrain), make("b", {}, String(number)), make("small", {}, marked)], () => inTurn(() => tapCube(at)), {
      class: use === "pick" && number <= 0 ? "cube none" : "cube",
      disabled: closed || (on_screen && number === 0),
      "data-key": `cube-${terrain.letter}`,
      "aria-label": `${title}: ${terrain.title}${number === "" ? "" : `, ${number} left`}, ${counted(marks[at], "Energy mark")}`,
    });
  });
  const toggle = () => inTurn(() => ((marking = use !== "mark"), begin(null)));
  const heading = on_screen || use === "pick" || closed
    ? make("div", { class: "who" }, title)
    : button([title, make("small", {}, use === "mark" ? "or draft ⇄" : "or mark ⇄")], toggle, { class: "who", "data-key": "switch" });
  return make("div", { class: `row table${use === "later" || result ? " later" : ""}` }, heading, buttons);
}

function bar() {
  const { version, players, due, is_turn, may_pass, on_screen, result, can_redo, bots } = game.scene;
  const act = (text, ask, more) => button(text, () => send(ask, null, version), { "data-key": ask.kind, ...more });
  const tap = (text, key, taps) => button(text, () => inTurn(() => begin(taps())), { "data-key": key });
  const drafts = !on_screen && game.look.has_restore && (begun?.cubes ? !shown.at_once : !begun && rowIsFor() === "draw");
  const restore = drafts && !isReadOnly() && tap("+ Restore", "restore", () => ({ cubes: [...(begun?.cubes ?? []), RESTORE] }));
  if (begun) {
    const prices = shown.prices?.length > 1 ? shown.prices : [];
    return [
      tap("Cancel", "cancel", () => null),
      begun.cubes && tap("Back", "back", () => (begun?.cubes.length > 1 ? { cubes: begun.cubes.slice(0, -1) } : null)),
      restore,
      prices.map((price) => button(counted(price, "cube"), () => inTurn(() => begin({ ...begun, price })), { "data-key": `price-${price}`, "aria-pressed": String(price === shown.price) })),
      shown.legal && act(on_screen ? "Play" : "Record", shown.ask, { class: "main", "data-key": "confirm" }),
      !shown.legal && shown.ask && !on_screen && (shown.illegal || begun.cells) && act("As played…", shown.ask, { class: shown.illegal && "wary", "data-key": "anyway" }),
    ];
  }
  const pass = is_turn && !isReadOnly() && (may_pass || !on_screen) && act("Pass", { kind: "play", moves: [{ player: players[due], pass: true }] });
  if (game.past) return [button("Back to the game", () => inTurn(() => lookAt(null)), { "data-key": "now" }), pass, restore];
  return [
    bots.length === 2 ? act("Pause or go on", { kind: "pause" }) : act("Undo", { kind: "undo" }),
    can_redo && act("Redo", { kind: "redo" }),
    button("Moves", () => inTurn(sheets.history), { "data-key": "moves" }),
    pass,
    on_screen && may_pass && !isReadOnly() && act("Pass all", { kind: "done" }),
    on_screen && !result && !isReadOnly() && button("Hint", () => inTurn(sheets.hint), { "data-key": "hint" }),
    !result && restore,
    result && button("Result", () => inTurn(sheets.score), { class: "main", "data-key": "result" }),
  ];
}

// What the bot has done since a person last moved, or else the last move.
function news() {
  const { recent, bots, players, active, round, cubes_for, is_turn, on_screen, blocked, result, restore } = game.scene;
  const since = recent.slice(recent.findLastIndex((move) => move.player !== null && !bots.includes(move.player)) + 1);
  const told = (bots.length === 1 ? since.filter((move) => move.player !== null) : recent.slice(-1)).flatMap((move) => [move.text, ...move.findings]);
  const advice = {
    pick: "Tap a cube in the bottom row.",
    mark: `Tap the terrain that ${players[active]} marks for Energy, in the bottom row.`,
    draw: is_turn ? "Tap a player’s terrain to Make, or start the next draft." : `Tap each cube in the bottom row, in the order that they are picked.${game.look.has_restore ? " For a Restore cube, tap + Restore." : ""}`,
    later: `Tap a terrain in ${on_screen ? "your" : "the player’s"} row to Make it.${restore ? " A mark will be due." : ""}`,
  }[cubes_for];
  const stuck = blocked && "The map is blocked: play on, or end the game under More.";
  const aim = on_screen && round === 1 && "Draft cubes, and spend them on tiles and ranks. The rules are under More.";
  const before = game.past?.how === "fix" ? `It was: ${game.past.text}` : told.join(" ") || aim || "";
  return [make("span", {}, before), " ", !isReadOnly() && !result && make("em", {}, stuck || advice)];
}

function draw() {
  const { scene, look, past } = game;
  one("main").hidden = false;
  one("main").dataset.version = scene.version;
  document.title = `${scene.players.join(" v ")} · ${scene.file}`;
  const looking = past && { fix: `Tap the right move ${past.number}`, insert: `Tap a move to go before ${past.number}` }[past.how];
  const heading = [scene.on_screen && "On screen", scene.round && `Round ${scene.round}`, scene.findings && counted(scene.findings, "illegal move")];
  one("#round").textContent = past ? looking ?? `After move ${past.number}` : heading.filter(Boolean).join(" · ");
  one("#prompt").textContent = scene.result ?? scene.prompt;
  one("main").classList.toggle("past", Boolean(past));
  const signs = shown ? { legal: shown.legal_cells, paid: shown.paid_cells, extra: shown.extra_cells, erasable: shown.erasable_cells } : {};
  const rings = begun?.cells ? { [shown.illegal ? "faulty" : "chosen"]: begun.cells } : { latest: scene.latest };
  showMap(one("#board svg"), look, shown?.map ?? scene.map, { ...signs, ...rings });
  fill(one("#says"), shown?.says ?? said?.text ?? news());
  one("#says").classList.toggle("bad", Boolean(shown ? shown.illegal : said?.bad));
  fill(one("#cubes"), supplyRow(0), supplyRow(1), cubeRow());
  fill(one("#bar"), bar());
  fill(one("#recent"), scene.recent.map((move) => make("li", { value: move.number, class: scene.bots.includes(move.player) && "by-bot" }, move.text)).reverse());
}

one("#menu").addEventListener("click", () => inTurn(sheets.menu));
document.addEventListener("visibilitychange", () => document.hidden || inTurn(poll));
(async function follow() {
  await inTurn(poll);
  setTimeout(follow, POLL);
})();
