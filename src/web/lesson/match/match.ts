/** A solver plays Bagels as a person would: it types at the game's prompt, and reads what the game prints. */
import { defined } from "../../../core/base/defined.ts";
import {
  type StandingPrompt,
  standingPrompt,
  withoutStandingPrompt,
} from "../../../core/checks/text/standing.ts";
import { Text } from "../../../core/checks/text/text.ts";
import { type Token, tokenise } from "../../../core/checks/text/tokens.ts";
import type { Data, Entry, RunRequest, Transcript } from "../../../core/sandbox/types.ts";

type Code = Pick<RunRequest, "program" | "helpers">;
type Run = (request: RunRequest) => Promise<Transcript>;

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
const CLUE_WORDS = ["fermi", "pico", "bagels"];
/** No clue word is in the replies to all of these, so what the replies share is the standing prompt. */
const WARM_UP = ["000", "123", "456", "789"];

function turnsOf(entries: readonly Entry[]): Token[][] {
  const turns: string[][] = [[]];
  for (const { kind, text } of entries) {
    if (kind === "answer") turns.push([]);
    else turns.at(-1)?.push(text);
  }
  return turns.map((lines) => tokenise(lines.join("\n")));
}

/** The last turn's clues as `getClues` writes them, whatever the game's own wording. */
function lastClues(entries: readonly Entry[], standing: StandingPrompt): string {
  const reply = new Text(withoutStandingPrompt(defined(turnsOf(entries).at(-1), "a turn"), standing));
  if (reply.without("you got it wrong").says(WON)) return WON;
  const guesses = entries.flatMap(({ kind, text }) => (kind === "answer" ? text : []));
  const words = reply.withoutRecap(guesses, CLUE_WORDS).wordsMeant(CLUE_WORDS);
  // No real clue has Fermi, Pico and Bagels together. A reply with all three repeats the rules, so skip one of each.
  const ruleWords = CLUE_WORDS.every((word) => words.includes(word)) ? 1 : 0;
  const earned = (clue: string): string[] =>
    words.flatMap((word) => (word === clue.toLowerCase() ? clue : [])).slice(ruleWords);
  return [...earned("Fermi"), ...earned("Pico")].join(" ") || "Bagels";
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

  const [opening, ...later] = turnsOf(await play(WARM_UP));
  const standing = standingPrompt(defined(opening, "a turn"), later);
  const moves: Move[] = [];
  let secrets = await secretsFrom("listSecrets", []);
  while (moves.length < MAX_GUESSES) {
    const [guess] = secrets;
    if (guess === undefined)
      throw new Error(
        "No secret fits all the clues. Look for a clue above that the solver could have misread.",
      );
    const entries = await play([...moves.map((move) => move.guess), guess]);
    const clues = lastClues(entries, standing);
    moves.push({ guess, clues, choices: secrets.length });
    yield { moves: [...moves], entries };
    if (clues === WON) return;
    secrets = await secretsFrom("keepFitting", [secrets, guess, clues]);
  }
}
