/** The rules of Guess the Consonant. */
import { type Game, type Turn, withValue } from "stepwise/checks";
import { CONSONANTS } from "../letters.ts";

export const MAX_GUESSES = 5;
export const [MISS, WIN, LOSS] = ["not right", "correctly guessed", "did not guess X"];
export const RULES = {
  miss: 'A wrong guess gets "not right"',
  left: "The number of guesses left is right",
  win: "X wins, and ends the game",
  tries: "A win tells how many tries it took",
  limit: "The game goes on for five misses, and is then lost",
  refuse: "A refused answer costs nothing",
};

const MISSES = CONSONANTS.filter((letter) => letter !== "X");
const why =
  "getAConsonant refuses that answer, so it costs nothing. Pass it the same list for the whole game.";

export function guessTheConsonant(game: Game<keyof typeof RULES>): never {
  const used: string[] = [];
  while (used.length < MAX_GUESSES) {
    game.refuse({
      rule: "refuse",
      answers: [...used.slice(-2), "a", "hello", "xxx", "9", ""],
      never: [WIN],
      why,
    });
    const offered = ["X", ...MISSES.filter((letter) => !used.includes(letter))];
    const letters = offered.map((letter) => (used.length % 2 ? letter : letter.toLowerCase()));
    used.push(
      game.ask("limit", letters, used.length > 0 ? `That was only miss ${used.length}.` : "").toUpperCase(),
    );
    if (used.includes("X")) {
      game.say("win", WIN, [MISS, LOSS]);
      game.sayValue("tries", "in # tries", used.length);
      const isTrue = (turn: Turn): boolean =>
        turn.values(`${WIN} X in # tries`).every((n) => n === used.length);
      game.expect("tries", `say "${withValue("in # tries", used.length)}"`, isTrue);
      game.end("win", "That guess was right.");
    }
    if (used.length === MAX_GUESSES) break;
    game.say("miss", MISS, [WIN, LOSS]);
    game.sayValue("left", "# guesses left", MAX_GUESSES - used.length);
  }
  game.say("limit", LOSS, [WIN], "That was the fifth miss.");
  game.end("limit", "That was the fifth miss.");
}
