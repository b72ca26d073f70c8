import { defineChecks, type Game, gameTests } from "stepwise/checks";

const RULES = {
  clue: "Every wrong guess gets its clue",
  twice: "A letter that is in a guess twice is looked at alone each time",
  win: 'Only the right guess gets "You got it", and it ends the game',
  case: "A guess in small letters counts as the same guess in capitals",
  left: "The player is told how many guesses are left",
  limit: "The player has exactly six guesses",
  tell: "The secret is told at the end",
  secret: "The clues fit one secret, which can be any of the ten words",
  hidden: "The secret is not shown before the end",
  refuse: "An answer that is not five letters is asked again, and costs nothing",
};
type Rule = keyof typeof RULES;

const WORDS = ["APPLE", "BREAD", "CHAIR", "CLOUD", "GRAPE", "HORSE", "LEMON", "RIVER", "SHEEP", "TRAIN"];
/** Between them, they have every letter. */
const OTHER_WORDS = ["ZEBRA", "JUMPY", "QUICK", "WALTZ", "FOXES", "VIDEO", "NIGHT"];
const MAX_GUESSES = 6;
const WON = "you got it";
const CLUE = { name: "clue", marks: "ABCDEFGHIJKLMNOPQRSTUVWXYZ?_" };
const REFUSALS = {
  rule: "refuse",
  answers: ["BIRD", "PLANET", "", "TR4IN", "1LOUD", "SHOE!", "GO UP", "AB_DE", "12345"],
  never: [WON],
  why: "An answer that is not exactly five letters is asked again, and costs no guess.",
} as const;

function clueFor(guess: string, secret: string): string {
  const mark = (letter: string, index: number): string => {
    if (letter === secret[index]) return letter;
    return secret.includes(letter) ? "?" : "_";
  };
  return [...guess].map(mark).join(" ");
}

function ruleForClue(typed: string): Rule {
  // The judge finds a secret by typing these words. Under one rule, their clues can all be overlooked if they are wrong.
  if (WORDS.includes(typed.toUpperCase())) return "clue";
  if (typed !== typed.toUpperCase()) return "case";
  return new Set(typed).size < typed.length ? "twice" : "clue";
}

/** The secret, and then its letters moved about, changed at either end, and repeated. */
function guessesAt(secret: string, made: number): string[] {
  return [
    // The search for a secret is over before the fourth guess, so it does not depend on small letters.
    made === 4 ? secret.toLowerCase() : secret,
    secret.slice(1) + secret.charAt(0),
    `${secret.slice(0, -1)}X`,
    `X${secret.slice(1)}`,
    secret.charAt(2).repeat(5),
    secret.slice(-2) + secret.slice(2),
    ...OTHER_WORDS,
    "zebra",
    "Night",
  ];
}

function fiveLetters(game: Game<Rule>): never {
  const secret = game.secret("secret", WORDS, { is: "one of the ten words in WORDS", keptBy: "hidden" });
  const tell = (): void =>
    game.sayValue("tell", "word was #", secret, "Say it after a win and after a loss.");
  for (let made = 1; made <= MAX_GUESSES; made++) {
    game.sayValue("left", "# guesses left", MAX_GUESSES + 1 - made);
    game.refuse(REFUSALS);
    const why = made > 1 ? `That was only guess ${made - 1}, and it was wrong.` : "";
    const typed = game.ask("limit", () => guessesAt(secret, made), why);
    const guess = typed.toUpperCase();
    if (guess === secret) {
      game.say(typed === guess ? "win" : "case", WON, [WON]);
      tell();
      game.end("win", "That guess was right.");
    }
    game.board(ruleForClue(typed), [clueFor(guess, secret)], CLUE, `The secret was ${secret}.`);
    game.expect(
      "clue",
      'not show "undefined" in the clue',
      ({ shown }) => !/[?_] *(?:[A-Z] *)*undefined|undefined *(?:[A-Z] *)*[?_]/.test(shown),
      "The indexes of a guess go from 0 to 4.",
    );
    game.never("win", [WON], "That guess was wrong.");
  }
  tell();
  game.end("limit", `That was guess ${MAX_GUESSES}, the last one.`);
}

export default defineChecks(gameTests(RULES, fiveLetters, { clue: 2 }));
