// Where the flow chart's boxes and arrows are drawn. A round runs down the left; the right leads back to the top.

export const CHART = { width: 330, height: 492 };
const LEFT = 108;
const RIGHT = 262;

export const SHAPES = {
  terminal: { width: 72, height: 26 },
  action: { width: 124, height: 28 },
  input: { width: 128, height: 28 },
  decision: { width: 128, height: 48 },
};

export interface Box {
  text: string;
  shape: keyof typeof SHAPES;
  x: number;
  y: number;
}

export const BOXES = {
  start: { text: "Start", shape: "terminal", x: LEFT, y: 16 },
  explain: { text: "Explain the clues", shape: "action", x: LEFT, y: 61 },
  pick: { text: "Pick a secret", shape: "action", x: LEFT, y: 107 },
  askGuess: { text: "Ask for a guess", shape: "input", x: LEFT, y: 153 },
  isValid: { text: "3 digits?", shape: "decision", x: LEFT, y: 209 },
  count: { text: "Count the guess", shape: "action", x: LEFT, y: 271 },
  showClues: { text: "Show its clues", shape: "action", x: LEFT, y: 317 },
  isRight: { text: "Is it right?", shape: "decision", x: LEFT, y: 383 },
  hasGuesses: { text: "Guesses left?", shape: "decision", x: LEFT, y: 462 },
  showAnswer: { text: "Show the answer", shape: "action", x: RIGHT, y: 462 },
  askAgain: { text: "Ask: play again?", shape: "input", x: RIGHT, y: 209 },
  isYes: { text: "Starts with y?", shape: "decision", x: RIGHT, y: 107 },
  end: { text: "End", shape: "terminal", x: RIGHT, y: 36 },
} satisfies Record<string, Box>;

export type BoxId = keyof typeof BOXES;

type Side = "top" | "bottom" | "left" | "right";
export type Point = readonly [x: number, y: number];

export interface Arrow {
  from: BoxId;
  to: BoxId;
  answer?: "yes" | "no";
  points: readonly [Point, Point, ...Point[]];
}

function portOf(id: BoxId, side: Side, drop = 0): Point {
  const { x, y, shape } = BOXES[id];
  const { width, height } = SHAPES[shape];
  if (side === "top" || side === "bottom") return [x, y + (side === "top" ? -height : height) / 2];
  return [x + (side === "left" ? -width : width) / 2, y + drop];
}

function straight(from: BoxId, side: Side, to: BoxId, answer?: Arrow["answer"]): Arrow {
  const facing = ({ top: "bottom", bottom: "top", left: "right", right: "left" } as const)[side];
  return { from, to, answer, points: [portOf(from, side), portOf(to, facing)] };
}

/** An arrow back to "Ask for a guess", up a lane on the left at x = `lane`. */
function loop(from: BoxId, answer: Arrow["answer"], lane: number, drop: number): Arrow {
  const [start, end] = [portOf(from, "left"), portOf("askGuess", "left", drop)];
  return { from, to: "askGuess", answer, points: [start, [lane, start[1]], [lane, end[1]], end] };
}

export const ARROWS: readonly Arrow[] = [
  straight("start", "bottom", "explain"),
  straight("explain", "bottom", "pick"),
  straight("pick", "bottom", "askGuess"),
  straight("askGuess", "bottom", "isValid"),
  straight("isValid", "bottom", "count", "yes"),
  loop("isValid", "no", 22, 7),
  straight("count", "bottom", "showClues"),
  straight("showClues", "bottom", "isRight"),
  {
    from: "isRight",
    to: "askAgain",
    answer: "yes",
    points: [portOf("isRight", "right"), [RIGHT, BOXES.isRight.y], portOf("askAgain", "bottom")],
  },
  straight("isRight", "bottom", "hasGuesses", "no"),
  loop("hasGuesses", "yes", 6, -6),
  straight("hasGuesses", "right", "showAnswer", "no"),
  straight("showAnswer", "top", "askAgain"),
  straight("askAgain", "top", "isYes"),
  straight("isYes", "left", "pick", "yes"),
  straight("isYes", "top", "end", "no"),
];
