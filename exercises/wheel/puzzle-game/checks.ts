import { defineChecks, type Game, gameTests } from "stepwise/checks";
import { CONSONANTS, VOWELS } from "../letters.ts";
import { CHANCES, PUZZLES, VOWEL_PRICE, WEDGES } from "../show.ts";

const RULES = {
  puzzle: "Any of the five puzzles can come up, and it stays hidden",
  board: "Each round shows the board",
  spin: "A spin lands on a random wedge, or goes bankrupt",
  pay: "The total starts at $0, and a consonant pays for each time that it appears",
  bankrupt: "Going bankrupt empties the total",
  vowel: "A vowel costs $200, and is sold only when it can be",
  solve: "A guess at the puzzle is judged, in any mix of cases",
  chances: "A missing consonant or a wrong guess costs one of five chances",
  ending: "Solving or quitting ends the game, with the puzzle and the winnings",
  refuse: "A refused answer costs nothing",
};
type Rule = keyof typeof RULES;

const [SPIN, BUY, SOLVE, QUIT] = ["1", "2", "3", "4"];
const [SOLVED, WRONG, NO_VOWELS, NO_MONEY] = ["you solved it", "not right", "no vowels left", "not enough money"];

function puzzleGame(game: Game<Rule>): never {
  const puzzle = game.secret("puzzle", PUZZLES, { is: "one of choosePuzzle's five puzzles" });
  let [used, total, chances] = ["", 0, CHANCES];
  /** The rule by which the total last changed, or stayed, and why. */
  let [money, why]: [Rule, string] = ["pay", "A game starts with $0."];

  function takeLetter(rule: Rule, kind: readonly string[], offered: readonly string[]): string {
    const wrongKind = kind === VOWELS ? "z" : "e";
    game.refuse({ rule: "refuse", answers: [...kind.filter((letter) => used.includes(letter)).slice(0, 2), "9", "", wrongKind] });
    const letter = game.ask(rule, offered.map((each) => (used.length % 2 ? each : each.toLowerCase()))).toUpperCase();
    used += letter;
    return letter;
  }
  function finish(rule: Rule, winnings: number, reason: string): never {
    game.sayValue("ending", "puzzle was #", puzzle);
    game.sayValue("ending", "take home #", winnings, reason);
    if (winnings === 0 && rule !== "solve") game.never("ending", [SOLVED], reason);
    game.end(rule === "solve" ? "ending" : rule, reason);
  }

  while (chances > 0) {
    game.board("board", [[...puzzle].map((cell) => (cell === " " || used.includes(cell) ? cell : "_")).join("")]);
    game.sayValue(money, "total is #", total, why);
    game.sayValue("chances", "# chances left", chances);
    game.refuse({ rule: "refuse", answers: ["7", "", "spin"] });
    const vowels = VOWELS.filter((letter) => !used.includes(letter));
    // One consonant is never called, since the task does not say what a full board does.
    const hits = CONSONANTS.filter((letter) => puzzle.includes(letter) && !used.includes(letter)).slice(1);
    const misses = CONSONANTS.filter((letter) => !puzzle.includes(letter) && !used.includes(letter));
    const choice = game.ask("chances", [SOLVE, SPIN, SPIN, BUY, total < VOWEL_PRICE ? SPIN : BUY, QUIT]);
    if (choice === QUIT) finish("ending", 0, "A player who quits wins nothing.");
    if (choice === SOLVE) {
      const near = [puzzle.slice(0, -1), `${puzzle}S`, `X${puzzle.slice(1)}`, "BANANA"];
      const right = [puzzle, puzzle.toLowerCase(), puzzle.charAt(0) + puzzle.slice(1).toLowerCase()][used.length % 3];
      const isRight = game.ask("solve", [right ?? puzzle, ...near]).toUpperCase() === puzzle;
      game.say("solve", isRight ? SOLVED : WRONG, [SOLVED, WRONG]);
      if (isRight) finish("solve", total, "A player who solves the puzzle keeps the total.");
      [money, why] = ["solve", "A wrong guess at the puzzle costs no money."];
      chances--;
    } else if (choice === BUY) {
      [money, why] = ["vowel", `The total was $${total}, and a vowel costs $${VOWEL_PRICE}.`];
      const reasons = [...(total < VOWEL_PRICE ? [NO_MONEY] : []), ...(vowels.length === 0 ? [NO_VOWELS] : [])];
      if (reasons.length === 2) game.expect("vowel", `say "${NO_VOWELS}"`, (turn) => reasons.some((reason) => turn.says(reason)));
      else if (reasons[0]) game.say("vowel", reasons[0], [NO_MONEY, NO_VOWELS], why);
      else {
        game.never("vowel", [NO_MONEY, NO_VOWELS], why);
        takeLetter("vowel", VOWELS, vowels);
        total -= VOWEL_PRICE;
      }
    } else {
      const prize = game.draw("spin", WEDGES, "the wheel's wedge");
      if (prize === 0) {
        game.say("spin", "bankrupt");
        [total, money, why] = [0, "bankrupt", "Going bankrupt empties the total."];
        continue;
      }
      game.sayValue("spin", "landed on #", prize);
      const letter = takeLetter("spin", CONSONANTS, [...hits, ...misses.slice(0, 2)]);
      const count = puzzle.split(letter).length - 1;
      [money, why] = ["pay", `${letter} is in ${puzzle} ${count === 1 ? "once" : `${count} times`}, the prize was $${prize}, and the total before was $${total}.`];
      total += prize * count;
      if (count === 0) chances--;
    }
  }
  finish("chances", 0, `That was the last of the ${CHANCES} chances, so the player wins nothing.`);
}

export default defineChecks(gameTests(RULES, puzzleGame));
