import { defineChecks, eachCase, type Game, gameTests, range, type Tester, type Turn } from "stepwise/checks";

const RULES = {
  guess: "The computer says a guess, and asks for a reply",
  fits: "Every guess fits the replies so far",
  found: "After “right”, the game says how many guesses it made, and ends",
  impossible: "When no number fits, the game says so, and ends",
  refuse: "Any other answer is asked for again, and changes nothing",
};

const [LOWEST, HIGHEST, MOST_GUESSES] = [1, 100, 7];
const GUESS = "guess is #";
const FOUND = "found it in";
const NONE_FITS = "No number from 1 to 100 fits those replies.";

const fitting = (low: number, high: number): string =>
  low === high ? `say "guess is ${low}"` : `say "guess is …" with a whole number from ${low} to ${high}`;

/** The numbers that fit. A message names the first few, so the middle leads. */
function guessesFrom(low: number, high: number): number[] {
  const middle = (low + high) / 2;
  return range(low, high).sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle));
}

function iGuessYours(game: Game<keyof typeof RULES>): never {
  let [low, high] = [LOWEST, HIGHEST];
  for (let made = 1; low <= high; made++) {
    const guess = game.choice(guessesFrom(low, high));
    game.sayValue(made === 1 ? "guess" : "fits", GUESS, guess);
    game.refuse({
      rule: "refuse",
      answers: ["maybe", "", "50", "lo", "no"],
      never: [FOUND, "impossible"],
      why: "Only low, high and right are replies.",
    });
    // A slow search fails a test of its own, and is not followed any further here.
    const reply = game.ask(
      "guess",
      made > MOST_GUESSES ? ["right"] : ["right", "low", "high"],
      "A number still fits the replies.",
    );
    if (reply === "right") {
      game.sayValue("found", `${FOUND} #`, made, "The right guess counts too.");
      game.never("found", ["impossible"], "The guess was right.");
      game.end("found", "The guess was right.");
    }
    if (reply === "low") low = guess + 1;
    else high = guess - 1;
  }
  game.say("impossible", "impossible", [], NONE_FITS);
  game.never("impossible", [FOUND], NONE_FITS);
  game.end("impossible", NONE_FITS);
}

/** The model takes only some of the ways through a game. This takes the way to one number, which may be out of the range. */
function replyFor(t: Tester, number: number): void {
  t.play(function* (opening) {
    let [low, high] = [LOWEST, HIGHEST];
    let turn: Turn = opening;
    for (let made = 1; low <= high; made++) {
      turn.expectQuestion("A number still fits the replies.");
      const said = turn.whole.values(GUESS);
      const guess = said.findLast((one) => Number.isInteger(one) && one >= low && one <= high);
      const actual =
        said.length > 0 ? `said "guess is ${said.at(-1)}"` : 'did not say "guess is" with a number';
      if (guess === undefined)
        return turn.should(fitting(low, high), actual, "No other number fits the replies.");
      if (made > MOST_GUESSES)
        turn.should(`need at most ${MOST_GUESSES} guesses`, `made guess number ${made}`);
      if (guess === number) return (yield "right").expectEnd("The guess was right.");
      if (guess < number) low = guess + 1;
      else high = guess - 1;
      turn = yield guess < number ? "low" : "high";
    }
    turn.expectEnd(NONE_FITS);
  });
}

export default defineChecks([
  eachCase("Every number is found in 7 guesses or fewer", range(LOWEST, HIGHEST), replyFor),
  eachCase("It stops when the replies lead below 1 or above 100", [LOWEST - 1, HIGHEST + 1], replyFor),
  ...gameTests(RULES, iGuessYours),
]);
