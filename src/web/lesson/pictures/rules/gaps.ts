/** The flow chart with some boxes left empty, and what a game does when it follows the labels put into them. */
import { defined } from "../../../../core/base/defined.ts";
import { ARROWS, BOXES, type BoxId } from "../flowLayout.ts";
import { cluesFor, isGuess, MAX_GUESSES } from "./bagels.ts";
import type { Visit } from "./flow.ts";

/** "Show its clues" is given: it could change places with "Count the guess", and the chart would still be right. */
export const GAPS: readonly BoxId[] = [
  "explain",
  "pick",
  "isValid",
  "count",
  "isRight",
  "hasGuesses",
  "showAnswer",
  "isYes",
];

/** The label in each gap, in the order of `GAPS`. An empty gap has "". */
export type Labels = readonly string[];

export const RIGHT_LABELS: Labels = GAPS.map((box) => BOXES[box].text);

export const letterOf = (box: BoxId): string | undefined => "ABCDEFGH"[GAPS.indexOf(box)];

export const labelIn = (labels: Labels, box: BoxId): string => labels[GAPS.indexOf(box)] ?? BOXES[box].text;

interface Game {
  /** How many secrets have been picked. */
  picks: number;
  made: number;
  answer: string;
}

const SECRETS = ["456", "789", "012"];
const secretOf = ({ picks }: Game): string => defined(SECRETS[(picks - 1) % SECRETS.length], "a secret");

/**
 * A win, a loss and a win. Only a yes after a loss, and a no after a win, tell "Starts with y?" from "Guesses left?".
 */
const ANSWERS = ["546", "12", "456", "yes", ...Array<string>(MAX_GUESSES).fill("123"), "yes", "012", "no"];

interface Deed {
  says: string;
  /** What the player would see of it, to follow "should". */
  shows?: string;
}

interface Meaning<Result> {
  needsSecret?: boolean;
  run(game: Game): Result;
}

const DEEDS: Record<string, Meaning<Deed>> = {
  [BOXES.explain.text]: { run: () => ({ says: "Explain the clues.", shows: "explain the clues" }) },
  [BOXES.pick.text]: {
    run(game) {
      game.picks += 1;
      game.made = 0;
      return { says: `Pick a secret: ${secretOf(game)}. The count is 0.` };
    },
  },
  [BOXES.count.text]: {
    run(game) {
      game.made += 1;
      return { says: `Count the guess. The count is ${game.made}.` };
    },
  },
  [BOXES.showAnswer.text]: {
    needsSecret: true,
    run: (game) => ({ says: `Show the answer: ${secretOf(game)}.`, shows: "show the answer" }),
  },
  [BOXES.showClues.text]: {
    needsSecret: true,
    run(game) {
      const clues = cluesFor(game.answer, secretOf(game));
      return { says: `Show its clues: “${clues}”`, shows: `say “${clues}”` };
    },
  },
};

const QUESTIONS: Record<string, Meaning<boolean>> = {
  [BOXES.isValid.text]: { run: ({ answer }) => isGuess(answer) },
  [BOXES.hasGuesses.text]: { run: ({ made }) => made < MAX_GUESSES },
  [BOXES.isRight.text]: { needsSecret: true, run: (game) => game.answer === secretOf(game) },
  "Is it wrong?": { needsSecret: true, run: (game) => game.answer !== secretOf(game) },
  [BOXES.isYes.text]: { run: ({ answer }) => /^y/i.test(answer) },
};

/** The boxes at which a turn ends. */
const STOPS: Partial<Record<BoxId, Required<Deed>>> = {
  askGuess: { says: "Ask for a guess.", shows: "ask for a guess" },
  askAgain: { says: "Ask whether to play again.", shows: "ask whether to play again" },
  end: { says: "The game ends.", shows: "end" },
};

/** The labels that suit a gap's shape. They are sorted, so that their order tells nothing. */
export function choicesFor(box: BoxId): string[] {
  const labels = Object.keys(BOXES[box].shape === "decision" ? QUESTIONS : DEEDS);
  return labels.filter((label) => label !== BOXES.showClues.text).sort();
}

/** Saved labels may be from another version of the chart, so one that is no choice now counts as empty. */
export function labelsFrom(saved: readonly { text: string }[]): Labels {
  return GAPS.map((box, at) => choicesFor(box).find((label) => label === saved[at]?.text) ?? "");
}

function after(box: BoxId, answer?: "yes" | "no"): BoxId {
  return defined(
    ARROWS.find((arrow) => arrow.from === box && arrow.answer === answer),
    "an arrow out of the box",
  ).to;
}

interface Turn {
  path: Visit[];
  shown: string[];
  /** The label that needed a secret when there was none. */
  stuckAt?: string;
}

/** Follows the arrows to the next stop. Every loop of the chart has one, whatever the labels are. */
function follow(labels: Labels, game: Game, from: BoxId): Turn {
  const opening = from === "start" ? "The game starts." : `The player types “${game.answer}”.`;
  const turn: Turn = { path: [{ box: from, says: opening }], shown: [] };
  function visit(box: BoxId, { says, shows }: Deed): void {
    const letter = letterOf(box);
    turn.path.push({ box, says: letter ? `Box ${letter}: ${says}` : says });
    if (shows) turn.shown.push(shows);
  }

  for (let box = after(from); ; ) {
    const [stop, label] = [STOPS[box], labelIn(labels, box)];
    if (stop) {
      visit(box, stop);
      return turn;
    }
    const question = QUESTIONS[label];
    if ((question ?? DEEDS[label])?.needsSecret && game.picks === 0) {
      visit(box, { says: "There is no secret yet." });
      return { ...turn, stuckAt: label };
    }
    if (question) {
      const isSo = question.run(game);
      visit(box, { says: `${label} ${isSo ? "Yes" : "No"}.` });
      box = after(box, isSo ? "yes" : "no");
    } else {
      visit(box, defined(DEEDS[label], "a label in every box").run(game));
      box = after(box);
    }
  }
}

/** The moment of the example game, as the rules see it. */
function sceneOf(game: Game, from: BoxId): string {
  if (from === "start") return "The game starts.";
  if (from === "askAgain") return `Round ${game.picks} is over, and the player types “${game.answer}”.`;
  const made = `${game.made || "no"} ${game.made === 1 ? "guess" : "guesses"}`;
  return `In round ${game.picks}, the secret is ${secretOf(game)}. The player has made ${made}, and types “${game.answer}”.`;
}

export interface Fault {
  /** What happened, what the rules ask for, and what the chart does instead. */
  message: string;
  /** The way that the chart went in that turn. */
  path: readonly Visit[];
}

/**
 * Plays an example game on a full chart, and gives the first turn in which a player would see it break the rules.
 * A wrong label is blamed only through what it does, so the message never names the right one.
 */
export function faultIn(labels: Labels): Fault | undefined {
  const right: Game = { picks: 0, made: 0, answer: "" };
  const own = { ...right };
  let from: BoxId = "start";
  for (const answer of ["", ...ANSWERS]) {
    right.answer = answer;
    own.answer = answer;
    const scene = sceneOf(right, from);
    const due = follow(RIGHT_LABELS, right, from);
    const { path, shown, stuckAt } = follow(labels, own, from);
    const [should, would] = [due.shown.join(", then "), shown.join(", then ")];
    // The scene would name a secret, which this chart does not have.
    if (stuckAt)
      return {
        path,
        message: `${path[0]?.says} Your chart reaches “${stuckAt}”, but it has not picked a secret.`,
      };
    if (should !== would)
      return { path, message: `${scene} The game should ${should}. With your chart, it would ${would}.` };
    from = defined(path.at(-1), "a box on the path").box;
  }
  return undefined;
}

/** The same labels, with the first gap that is empty or wrong put right. */
export function withHelp(labels: Labels): { labels: Labels; box: BoxId } | undefined {
  const at = RIGHT_LABELS.findIndex((label, index) => label !== labels[index]);
  const [box, label] = [GAPS[at], RIGHT_LABELS[at]];
  return box && label ? { labels: labels.with(at, label), box } : undefined;
}
