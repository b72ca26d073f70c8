import { defined } from "../../../../core/base/defined.ts";
import type { BoxId } from "../flowLayout.ts";
import { type Clued, cluesFor, isGuess, MAX_GUESSES } from "./bagels.ts";

/** One box that the game passed through, and what happened in it. */
export interface Visit {
  box: BoxId;
  says: string;
}

export interface Flow {
  secret: string;
  turns: readonly Clued[];
  /** From the box that took the latest answer to the box where the game now stands. */
  path: readonly Visit[];
}

const NEW_ROUND: Visit = { box: "pick", says: "Pick a secret. No guesses are made yet." };
const ASK_GUESS: Visit = { box: "askGuess", says: "Wait for a guess." };
const ASK_AGAIN: Visit = { box: "askAgain", says: "Ask whether to play again." };

export function startFlow(secret: string): Flow {
  const opening: Visit[] = [
    { box: "start", says: "The game starts." },
    { box: "explain", says: "Explain Pico, Fermi and Bagels." },
  ];
  return { secret, turns: [], path: [...opening, NEW_ROUND, ASK_GUESS] };
}

export const boxOf = ({ path }: Flow): BoxId => defined(path.at(-1), "a box on the path").box;

function afterClues({ secret }: Flow, guess: string, made: number): Visit[] {
  if (guess === secret) return [{ box: "isRight", says: "Is it right? Yes!" }, ASK_AGAIN];
  const wrong: Visit = { box: "isRight", says: "Is it right? No." };
  if (made < MAX_GUESSES)
    return [wrong, { box: "hasGuesses", says: `Any guesses left? Yes, ${MAX_GUESSES - made}.` }, ASK_GUESS];
  return [
    wrong,
    { box: "hasGuesses", says: "Any guesses left? No." },
    { box: "showAnswer", says: `The answer was ${secret}.` },
    ASK_AGAIN,
  ];
}

function afterGuess(flow: Flow, guess: string): Flow {
  if (!isGuess(guess))
    return {
      ...flow,
      path: [{ box: "isValid", says: "Three digits? No, so it is not counted." }, ASK_GUESS],
    };
  const clues = cluesFor(guess, flow.secret);
  const turns = [...flow.turns, { guess, clues }];
  const path: Visit[] = [
    { box: "isValid", says: "Three digits? Yes." },
    { box: "count", says: `Count it: that is guess ${turns.length}.` },
    { box: "showClues", says: `Show its clues: ${clues}${guess === flow.secret ? "" : "."}` },
    ...afterClues(flow, guess, turns.length),
  ];
  return { ...flow, turns, path };
}

function afterPlayAgain(flow: Flow, answer: string, nextSecret: string): Flow {
  if (/^y/i.test(answer))
    return {
      secret: nextSecret,
      turns: [],
      path: [{ box: "isYes", says: "Starts with y? Yes." }, NEW_ROUND, ASK_GUESS],
    };
  const path: Visit[] = [
    { box: "isYes", says: "Starts with y? No." },
    { box: "end", says: "The game ends." },
  ];
  return { ...flow, path };
}

/** Follows the chart until it needs another answer. `nextSecret` is used if a new round starts. */
export function withAnswer(flow: Flow, answer: string, nextSecret: string): Flow {
  const box = boxOf(flow);
  if (box === "end") return flow;
  const next = box === "askGuess" ? afterGuess(flow, answer) : afterPlayAgain(flow, answer, nextSecret);
  const says = answer === "" ? "You answered nothing." : `You answered “${answer}”.`;
  return { ...next, path: [{ box, says }, ...next.path] };
}
