/** A solver plays Bagels as a person would: it types at the game's prompt, and reads what the game prints. */
import { NeedsFork, ReplyReader, type Shown } from "../../../core/checks/game/replies.ts";
import type { Data, Entry, RunRequest, Transcript } from "../../../core/sandbox/types.ts";

type Code = Pick<RunRequest, "program" | "helpers">;
type Run = (request: RunRequest) => Promise<Transcript>;
type Play = (answers: readonly string[]) => Promise<Entry[]>;

export interface Sides {
  game: Code;
  listSecrets: Code;
  keepFitting: Code;
}

export interface Move {
  guess: string;
  clues: string;
  /** How many secrets fitted before the guess. */
  choices: number;
}

export interface Match {
  moves: Move[];
  /** The game's screen so far. */
  entries: Entry[];
}

export const WON = "You got it!";
const MAX_GUESSES = 10;
const REPLIES = ["Fermi", "Pico", "Bagels", WON];
/** Their clues are not all alike, whatever the secret is. */
const OTHER_GUESSES = ["000", "123", "456", "789"];

/**
 * The clues as `getClues` writes them, whatever the game's own wording. They are read from a game of this one guess,
 * in which no recap of earlier guesses can be taken for them.
 */
async function cluesFor(guess: string, play: Play, reader: ReplyReader): Promise<string> {
  async function turnAfter(answers: string[]): Promise<Shown> {
    const entries = await play(answers);
    const shown = entries.slice(entries.findLastIndex(({ kind }) => kind === "answer") + 1);
    return { shown: shown.map(({ text }) => text).join("\n"), asks: true };
  }

  const [previous, turn] = [await turnAfter([]), await turnAfter([guess])];
  try {
    const [mentions = []] = reader.readings({ turn, previous, answers: [guess] }, REPLIES);
    reader.learnFromReply(turn, REPLIES);
    if (mentions.some(({ phrases }) => phrases.includes(WON))) return WON;
    // Clues may be one to a line. In another sentence, they are being repeated.
    return mentions.flatMap(({ frame, phrases }) => (frame === mentions[0]?.frame ? phrases : [])).join(" ");
  } catch (error) {
    if (!(error instanceof NeedsFork)) throw error;
    for (const other of OTHER_GUESSES)
      if (reader.learnFromFork(turn, await turnAfter([other]), REPLIES)) break;
    return cluesFor(guess, play, reader);
  }
}

/** Gives the match after each guess. Throws, in words for the learner, when either side cannot go on. */
export async function* playMatch(sides: Sides, seed: number, run: Run): AsyncGenerator<Match> {
  const chance = { seed };

  async function play(answers: readonly string[]): Promise<Entry[]> {
    const { entries, ending } = await run({ ...sides.game, chance, answers });
    if (ending.kind === "stopped") throw new Error(`The game stopped. ${ending.problem.message}`);
    return entries;
  }

  async function secretsFrom(name: "listSecrets" | "keepFitting", args: Data[]): Promise<string[]> {
    const call = { name, args };
    const { ending } = await run({ ...sides[name], chance, answers: [], call, returnsWhole: true });
    if (ending.kind === "stopped") throw new Error(`${name} stopped. ${ending.problem.message}`);
    const returned = ending.kind === "finished" ? ending.returned : undefined;
    if (!returned?.startsWith("[")) throw new Error(`${name} did not return an array of secrets.`);
    return returned.match(/\d+/g) ?? [];
  }

  const reader = new ReplyReader();
  const moves: Move[] = [];
  let secrets = await secretsFrom("listSecrets", []);
  while (moves.length < MAX_GUESSES) {
    const [guess] = secrets;
    if (guess === undefined)
      throw new Error(
        "No secret fits all the clues. Look for a clue above that the solver could have misread.",
      );
    const entries = await play([...moves.map((move) => move.guess), guess]);
    const clues = await cluesFor(guess, play, reader);
    moves.push({ guess, clues, choices: secrets.length });
    yield { moves: [...moves], entries };
    if (clues === WON) return;
    secrets = await secretsFrom("keepFitting", [secrets, guess, clues]);
  }
}
