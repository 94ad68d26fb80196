// What opens over the table: the menu and its forms, the moves, the score, and refusals.
import { button, make, one } from "./dom.js";
import { call } from "./link.js";
import { showMap } from "./map.js";
import { game, inTurn, lookAt, send } from "./table.js";

export const close = () => one("#sheet").close();

function open(title, ...parts) {
  const closing = !game.scene.needs_names && button("Close", close);
  const heading = make("header", {}, make("h2", { id: "sheet-title" }, title), closing);
  const status = make("p", { id: "sheet-says", role: "status" });
  one("#sheet").replaceChildren(heading, status, make("div", { class: "body" }, parts));
  if (!one("#sheet").open) one("#sheet").showModal();
  one("#sheet .body > form:first-child input")?.focus();
}

one("#sheet").addEventListener("close", saveComments);

export function tell(text) {
  if (one("#sheet").open) one("#sheet-says").textContent = text;
}

const input = (label, name, more = {}) => make("label", {}, label, make("input", { name, required: true, autocomplete: "off", ...more }));
const number = (label, name, more) => input(label, name, { type: "number", ...more });
const choice = (label, name, options) =>
  make("label", {}, label, make("select", { name }, options.map(([value, text]) => make("option", { value }, text))));
const same = (values) => values.map((value) => [value, value]);
const player = () => choice("Player", "player", same(game.scene.players));
const cell = (label = "Cell", name = "cell") => choice(label, name, same(game.look.cells));
const terrains = () => game.look.terrains.map((terrain) => [terrain.name, terrain.title]);
const move = (entry) => ({ kind: "play", moves: [entry] });

function form(fields, askOf, submit = "Record") {
  const onsubmit = (event) => {
    event.preventDefault();
    send(askOf(Object.fromEntries(new FormData(event.target))));
  };
  return make("form", { onsubmit }, fields, make("button", { class: "main" }, submit));
}

export function names() {
  const fields = [input("First player (Active in round 1)", "first"), input("Second player", "second")];
  open("Who is playing?", form(fields, (values) => ({ kind: "names", ...values }), "Start"));
  one("#sheet").addEventListener("cancel", (event) => game.scene.needs_names && event.preventDefault());
}

export function refusal(reply, again) {
  const text = reply.remarks.join(" ");
  if (reply.outcome === "refused" && one("#sheet").open) return tell(text);
  const offered = (offer, then) =>
    offer && [make("p", {}, offer.why), offer.button && button(offer.button, () => again(then), { class: "wide", "data-key": then })];
  open(
    { illegal: "That breaks the rules", not_saved: "Not saved" }[reply.outcome] ?? "That was not recorded",
    make("p", { class: "bad" }, text),
    offered(reply.repair, "repair"),
    offered(reply.dispute, "dispute"),
    reply.outcome === "illegal" && button("The table played it so: record it", () => again("force"), { class: "wide wary", "data-key": "force" }),
    reply.outcome === "not_saved" && button("Try again", () => again(null), { class: "wide main" }),
  );
}

function table(rows) {
  const row = (cells, tag) => make("tr", {}, cells.map((value) => make(tag, {}, value)));
  return make("table", {}, rows.map((cells, at) => row(cells, at ? "td" : "th")));
}

async function documentOf(title, name) {
  const page = await call(`pages/${name}`);
  if (!page?.blocks) return;
  const shown = ({ heading, text, label, table: rows }) =>
    rows ? table(rows) : heading ? make("h3", {}, heading) : make("p", {}, text, label && make("small", {}, ` (${label})`));
  open(title, page.blocks.map(shown));
}

export const hint = () => documentOf("A bot’s hint", "hint");

// A table of numbers to set. Cubes that are not counted must all be given.
function counts(title, columns) {
  const field = ({ key, heading, now }, terrain, at) =>
    make("input", { type: "number", min: 0, required: true, name: `${key}:${at}`, value: Number(now[at]) || 0, "aria-label": `${heading}: ${terrain.title}` });
  const rows = game.look.terrains.map((terrain, at) => [terrain.title, ...columns.map((column) => field(column, terrain, at))]);
  const byTerrain = (values, key) => Object.fromEntries(game.look.terrains.map(({ name }, at) => [name, Number(values[`${key}:${at}`])]));
  return (adjustOf) => open(title, form(table([["", ...columns.map((column) => column.heading)], ...rows]), (values) => move({ adjust: adjustOf((key) => byTerrain(values, key)) })));
}

function countsOfPlayers(title, kind, now) {
  const { players } = game.scene;
  const show = counts(title, players.map((heading, key) => ({ key, heading, now: now[key] })));
  show((of) => ({ [kind]: Object.fromEntries(players.map((name, key) => [name, of(key)])) }));
}

function entries() {
  const { scene, look } = game;
  const asking = (title, fields, askOf, submit) => [title, () => open(title, form(fields(), askOf, submit))];
  const people = scene.players.filter((_, seat) => !scene.bots.includes(seat));
  const atTable = !scene.on_screen;
  return {
    "Look up": [
      ["Score", () => inTurn(score)],
      ["Rules", () => inTurn(() => documentOf("The rules in force", "rules"))],
      ["Pouch", () => inTurn(() => documentOf("The pouch", "pouch"))],
      ["Hint", () => inTurn(hint)],
    ],
    Add: [
      asking("A note", () => input("Note", "note"), move),
      asking("An award", () => [player(), number("Points", "award"), input("For", "note")], (values) => move({ ...values, award: Number(values.award) })),
      atTable && asking("A mark", () => [player(), choice("Terrain", "energy", terrains())], move),
      atTable && asking("A draw that nobody noted", () => make("p", {}, "Go on to the round’s Makes. Cubes go unchecked until you count them."), () => move({ draw: "unknown" })),
    ],
    "Match the table": atTable && [
      ["Count the cubes", () => countsOfPlayers("Count the cubes", "supply", scene.supply)],
      ["Ranks", () => countsOfPlayers("Ranks", "dominion", scene.ranks)],
      ["Discards", () => counts("Discards", [{ key: 0, heading: "Discarded", now: scene.discard }])((of) => ({ discard: of(0) }))],
      asking("A tile", () => [cell(), choice("Holds", "tile", [...terrains(), ["empty", "Nothing"]])], (values) => move({ adjust: { cells: { [values.cell]: values.tile } } })),
      look.bonus_cells.length > 0 && asking("A bonus cell", () => [choice("Cell", "cell", same(look.bonus_cells)), player()], (values) => move({ adjust: { bonus: { [values.player]: [values.cell] } } })),
      look.has_range && asking("The range", () => [cell("One end", "one"), cell("The other", "other")], (values) => move({ adjust: { range: [values.one, values.other] } })),
    ],
    "Set-up": [
      asking("A name", () => [player(), input("New name", "name")], (values) => ({ kind: "rename", player: scene.players.indexOf(values.player), name: values.name })),
      atTable && asking("Swap seats", () => make("p", {}, `${scene.players[1]} was really first. The names trade places, in the moves too.`), () => ({ kind: "swap" }), "Swap"),
      asking("A starting tile", () => [choice("Terrain", "terrain", look.terrains.map(({ title }, at) => [at, title])), cell()], (values) => ({ kind: "start", terrain: Number(values.terrain), cells: [values.cell] })),
    ],
    Finish: !scene.result && [
      asking("End the game", () => input("Why", "end", { value: scene.blocked ? "blocked map" : "by agreement" }), move, "End it"),
      people.length > 0 && asking("Concede", () => choice("Who gives up", "player", same(people)), (values) => move({ ...values, concede: true }), "Concede"),
    ],
  };
}

export function menu() {
  const groups = Object.entries(entries()).filter(([, items]) => items);
  const group = ([name, items]) => [make("h3", {}, name), make("div", { class: "choices" }, items.filter(Boolean).map(([text, act]) => button(text, act)))];
  open("More", groups.map(group), make("p", { class: "soft" }, `${game.scene.about}. Every move is saved at once, in ${game.scene.file}.`));
}

function aboutMove({ number, start, text, findings }) {
  const look = (past) => () => (close(), inTurn(() => lookAt(past)));
  const changes = !game.scene.on_screen && [
    button(start === number ? "Correct it" : "Correct its draft", look({ how: "fix", number: start, before: start, text })),
    button("Add a move before it", look({ how: "insert", number, before: number })),
    button("Remove it", () => send({ kind: "delete", number }), { class: "wary" }),
  ];
  open(
    `Move ${number}`,
    make("p", {}, text),
    findings.map((finding) => make("p", { class: "bad" }, finding)),
    make("div", { class: "choices" }, button("See the map then", look({ number, before: number + 1 })), changes),
    changes && findings.length > 0 && form(input("The table agreed to it, because", "reason"), ({ reason }) => ({ kind: "allow", number, reason }), "Allow it"),
  );
}

export async function history() {
  const page = await call("pages/history");
  if (!page?.moves) return;
  const flag = ({ findings, allowed }) => findings.length > 0 && make("strong", { class: allowed ? "soft" : "bad" }, allowed ? " Allowed." : " Illegal.");
  const row = (each) => [
    each.heading && make("h3", {}, each.heading),
    button([make("small", {}, String(each.number)), make("span", {}, each.text, flag(each))], () => aboutMove(each), { class: "move", "data-move": each.number }),
  ];
  open("Moves", page.moves.length ? page.moves.map(row) : make("p", {}, "There are none yet."));
  one("#sheet .body").lastElementChild.scrollIntoView();
}

// Also when the sheet is left, so that what was typed is never lost.
async function saveComments() {
  const field = one("#sheet [name=text]");
  const text = field?.value.trim();
  if (!text) return;
  field.value = "";
  await send({ kind: "closing", text });
}

function verdictOfPlayers() {
  const { rating } = game.scene;
  const rate = (stars) => (event) => {
    for (const each of event.target.parentElement.children) each.setAttribute("aria-pressed", each === event.target);
    send({ kind: "rate", rating: stars });
  };
  return [
    make("h3", {}, "How good was the game, from 1 to 5?"),
    make("div", { class: "choices stars" }, [1, 2, 3, 4, 5].map((stars) => button(String(stars), rate(stars), { "aria-pressed": String(stars === rating) }))),
    make("form", { onsubmit: (event) => (event.preventDefault(), saveComments()) }, input("Comments", "text"), make("button", {}, "Save comments")),
    button("Rematch", () => saveComments().then(() => send({ kind: "rematch" })), { class: "wide main" }),
  ];
}

function ownTotals() {
  const { players } = game.scene;
  return [
    make("h3", {}, "The table’s own totals"),
    form([number(players[0], "first"), number(players[1], "second")], ({ first, second }) => ({ kind: "totals", first: Number(first), second: Number(second) }), "Check totals"),
  ];
}

export async function score() {
  const page = await call("pages/score");
  if (!page?.rows) return;
  const map = one("#board svg").cloneNode(true);
  map.querySelector("defs").remove();
  map.removeAttribute("style");
  map.setAttribute("aria-hidden", "true");
  for (const each of map.querySelectorAll("[tabindex]")) each.removeAttribute("tabindex");
  if (!game.past) showMap(map, game.look, game.scene.map, {});
  function light(cells) {
    map.classList.add("pointing");
    for (const each of map.querySelectorAll(".cell")) each.classList.toggle("lit", cells.includes(each.dataset.cell));
  }
  const named = ({ label, how }) => [label, make("small", {}, how)];
  const rows = page.rows.map((row) => [row.cells.length ? button(named(row), () => light(row.cells), { class: "line" }) : named(row), ...row.points]);
  const [result, ...remarks] = page.remarks;
  open(
    game.scene.result ? "Result" : "Score",
    make("p", { class: "result" }, result),
    game.scene.result && verdictOfPlayers(),
    make("div", { class: "breakdown" },
      make("figure", {}, map, make("figcaption", { class: "soft" }, "Tap a row to see the tiles that counted.")),
      table([["", ...game.scene.players], ...rows, ["Total", ...page.totals]])),
    game.scene.result && !game.scene.on_screen && ownTotals(),
    make("p", { class: "soft" }, remarks.join(" ")),
  );
}
