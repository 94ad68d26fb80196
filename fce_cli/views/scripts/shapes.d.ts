// What the server sends. recorder/web/shapes.py says what each part is for.

interface Control {
  key: string;
  label: string;
  look: string;
  small: string;
  corner: string;
  tile: string;
  about: string;
  enters: string;
  off: boolean;
  risky: boolean;
}

type Position = import("./board.js").Position;
type Words = { kind: "Text"; spans: (string | Control)[]; look: string };
type Field = { name: string; label: string; value: string; look: string; choices: string[] };
type Chart = { kind: "Chart"; about: string; lines: [string, number[]][]; ends: string[] };
type Block =
  | Words
  | Chart
  | { kind: "Heading"; text: string }
  | { kind: "Buttons"; controls: Control[]; look: string }
  | { kind: "Grid"; rows: (string | Control)[][]; look: string }
  | { kind: "Form"; fields: Field[]; submit: Control }
  | { kind: "Maps"; maps: { board: Position; caption: string }[] }
  | { kind: "Progress"; label: string; done: number }
  | { kind: "Picture"; address: string; caption: string };

interface Sheet {
  title: string;
  blocks: Block[];
  close: Control | null;
  look: string;
  notices: Words[];
}

interface Board {
  board: Position;
  cells: Record<string, Control>;
  stroke: Control | null;
  labels: Record<string, string>;
  in_view: string[];
}

type ButtonRow = { head: Control; cells: Control[]; look: string; brief: string };
type News = { id: number; screen: GameScreen; seconds: number };

interface GameScreen {
  title: Words;
  board: Board | null;
  says: Words[];
  draft: ButtonRow[];
  chips: Control[];
  rows: ButtonRow[];
  bar: Control[];
  strip: { earlier: Control; moves: Control[]; later: Control } | null;
  sheet: Sheet | null;
  map_name: string;
  warnings: Words[];
}

interface Answer {
  page: string;
  serial: number;
  file: string;
  again: string;
  screen: GameScreen;
  news: News[];
  receipt: { done: boolean; answered: string[]; logged: boolean; kept: string[]; after: number } | null;
}

interface Tap {
  id: string;
  key: string;
  label: string;
  enters: string;
  entered: Record<string, string>;
  file: string;
  /** The screen that it was made on, or -1 until the tap before it has been taken. */
  seen: number;
  /** The same control again, at once. */
  isRepeat: boolean;
}

interface State {
  answer: Answer | null;
  map: Element | null;
  queue: Tap[];
  /** What is shown, one after another, before the answer's own screen. */
  news: News[];
  /** The id of the last that has arrived. */
  lastNews: number;
  /** The seat whose row was asked for, where there is room for only one. */
  seat: number | null;
  /** The fields that differ from what is saved. */
  typed: Record<string, string>;
  /** What was entered and came to nothing, until the next tap. */
  lost: string[];
  /** Why the server does not answer. */
  trouble: string;
}

type Kept = { page: string } & Pick<State, "typed" | "queue" | "lost">;
