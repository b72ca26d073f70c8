/** The rules of a whole game of Bagels, for a secret of any length. */
import type { Game, Model, Turn } from "stepwise/checks";
import { CLUE_WORDS, cluesFor, WON } from "./clue-rules.ts";
import { DIGITS, everySecret, placings } from "./digits.ts";

const MAX_GUESSES = 10;
export const RULES = {
  explain: "It first explains Pico, Fermi and Bagels",
  clues: "Every guess gets its clues",
  win: 'The right guess gets "You got it", and the answer is not told',
  limit: "A round goes on for ten misses, and then tells the answer",
  again: "After each round, yes plays again and anything else ends the game",
  secret: "The clues fit one secret, which is new in each round and can have any digit in any place",
  hidden: "The secret is not shown during the round",
  refuse: "A bad answer is asked again, and costs nothing",
};
type Rule = keyof typeof RULES;

const REPLIES = ["Pico", "Fermi", "Bagels", WON];
const AGAIN = ["n", "y", "no", "Y", "yes", "N", "YES", "", "yellow", "okay", "maybe", "nay"];
const ASK_AGAIN = "After every round, won or lost, it asks whether to play again.";

/** "Your answer was 123" repeats a guess, and tells no secret. */
const keepsQuiet = (turn: Turn): boolean =>
  !turn.whole.says("answer was") || !turn.without("your answer was").says("answer was #");

/** The secret's digits moved about, repeated, changed one at a time, and left out. */
function misses(secret: string): string[] {
  const [first = "", second = ""] = secret;
  const unused = DIGITS.filter((digit) => !secret.includes(digit)).join("");
  const changed = [...secret].map((digit) => secret.replace(digit, unused.charAt(0)));
  const moved = [secret.slice(1) + first, second + first + secret.slice(2), secret.slice(0, -1) + first];
  return [
    ...moved,
    ...changed,
    second.repeat(secret.length),
    "0".repeat(secret.length),
    unused.slice(-secret.length),
  ];
}

/** Adds to the rules of a turn. A turn that follows no guess has no `clues`. */
export type EachTurn<More extends string> = (
  game: Game<Rule | More>,
  turn: { isFirst?: boolean; clues?: string; isLost?: boolean },
) => void;

export function bagels<More extends string = never>(
  length: number,
  each?: EachTurn<More>,
): Model<Rule | More> {
  const secrets = everySecret(length);
  const options = { is: `${length} different digits`, keptBy: "hidden", parts: placings } as const;
  const good = "123456789".slice(0, length);
  const [short, shorter] = [good.slice(1), good.slice(2)];
  const nearly = [
    short,
    `${good}0`,
    `${short}a`,
    `a${short}`,
    `-${short}`,
    `1.${shorter}`,
    `${shorter}e1`,
    `1 ${shorter}`,
  ];
  const why = `An answer that is not exactly ${length} digits is asked again, and is not counted.`;
  const answers = [...nearly, "", "x".repeat(length), `${good}a`, "q", "quit"];
  const refusals = { rule: "refuse", answers, never: REPLIES, why } as const;

  function round(game: Game<Rule | More>): never {
    const secret = game.secret("secret", secrets, options);
    for (let made = 1; ; made++) {
      game.refuse(refusals);
      const guess = game.ask(
        "limit",
        () => [secret, ...misses(secret)],
        made > 1 ? `That was only guess ${made - 1}.` : "",
      );
      const clues = cluesFor(guess, secret);
      if (clues === WON) game.say("win", WON, ["Pico", "Bagels"]);
      else game.say("clues", clues.split(" "), REPLIES);
      each?.(game, { clues, isLost: clues !== WON && made === MAX_GUESSES });
      if (clues === WON) {
        game.expect("win", 'not say "answer was"', keepsQuiet, "That is only for a round that is lost.");
        break;
      }
      if (made === MAX_GUESSES) {
        game.sayValue("limit", "answer was #", secret, `That was guess ${MAX_GUESSES}, the last one.`);
        break;
      }
      game.expect(
        "limit",
        'not say "answer was" yet',
        keepsQuiet,
        `That was only guess ${made} in this round.`,
      );
    }
    game.reveal();
    const again = game.ask("again", AGAIN, ASK_AGAIN);
    each?.(game, {});
    if (/^y/i.test(again)) game.restart(round);
    game.end("again", `${ASK_AGAIN} Any answer that does not start with y or Y ends the program.`);
  }

  return (game) => {
    game.say("explain", CLUE_WORDS, [], "Explain all three clues before the first guess.");
    each?.(game, { isFirst: true });
    game.restart(round);
  };
}
