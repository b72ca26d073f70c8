import { defineChecks, type Game, gameTests } from "stepwise/checks";
import { CONSONANTS, VOWELS } from "../letters.ts";
import { CHANCES, PUZZLES, VOWEL_PRICE, WEDGES } from "../show.ts";

const RULES = {
  puzzle: "Any of the five puzzles can come up, and it stays hidden",
  board: "Each round shows the board",
  start: "The total starts at $0",
  spin: "A spin lands on a random wedge, or goes bankrupt",
  pay: "A consonant pays for each time that it appears",
  bankrupt: "Going bankrupt empties the total",
  vowel: "A vowel is sold only when it can be",
  price: "A vowel costs $200",
  solve: "A guess at the puzzle is judged, in any mix of cases",
  chances: "The player has five chances",
  missing: "A missing consonant costs a chance",
  wrong: "A wrong guess at the puzzle costs a chance",
  ending: "Solving or quitting ends the game, with the puzzle and the winnings",
  refuse: "A refused answer costs nothing",
};
type Rule = keyof typeof RULES;

/** The money, the vowels and the chances each weigh 1 in all. A game may come to one of their rules and not the others. */
const WEIGHTS = { start: 0.25, pay: 0.75, vowel: 0.5, price: 0.5, chances: 0.5, missing: 0.25, wrong: 0.25 };

const [SPIN, BUY, SOLVE, QUIT] = ["1", "2", "3", "4"];
const [SOLVED, WRONG, NO_VOWELS, NO_MONEY] = [
  "you solved it",
  "not right",
  "no vowels left",
  "not enough money",
];

const MENU_REFUSALS = { rule: "refuse", answers: ["7", "", "spin"] } as const;

/** One game, as far as it has got. */
class Show {
  used = "";
  total = 0;
  chances = CHANCES;
  board: string;
  /** The rule by which the total last changed or stayed, and why. */
  money: [Rule, string] = ["start", "A game starts with $0."];
  /** The rule that took a chance in the last round, if one did. */
  lostBy: Rule | undefined;
  readonly game: Game<Rule>;
  readonly puzzle: string;

  constructor(game: Game<Rule>) {
    this.game = game;
    this.puzzle = game.secret("puzzle", PUZZLES, { is: "one of choosePuzzle's five puzzles" });
    this.board = this.puzzle.replace(/\w/g, "_");
  }
}

function loseChance(show: Show, rule: Rule): void {
  show.chances--;
  show.lostBy = rule;
}

function takeLetter(show: Show, rule: Rule, wrongKind: string, offered: () => string[]): string {
  const { game, puzzle, used } = show;
  game.refuse({ rule: "refuse", answers: ["9", used.at(-1) ?? "9", "", wrongKind] });
  const typed = game.ask(rule, () => offered().map((each) => (used.length % 2 ? each : each.toLowerCase())));
  const letter = typed.toUpperCase();
  show.used += letter;
  for (let at = puzzle.indexOf(letter); at >= 0; at = puzzle.indexOf(letter, at + 1))
    show.board = show.board.slice(0, at) + letter + show.board.slice(at + 1);
  return letter;
}

function spin(show: Show): void {
  const { game, puzzle, used, total } = show;
  const prize = game.draw("spin", WEDGES, "the wheel's wedge");
  if (prize === 0) {
    game.say("spin", "bankrupt");
    [show.total, show.money] = [0, ["bankrupt", "Going bankrupt empties the total."]];
    return;
  }
  game.sayValue("spin", "landed on #", prize);
  const unused = (isIn: boolean): string[] =>
    CONSONANTS.filter((each) => !used.includes(each) && puzzle.includes(each) === isIn);
  // One consonant is never called, since the task does not say what a full board does.
  const letter = takeLetter(show, "spin", "e", () => [
    ...unused(true).slice(1),
    ...unused(false).slice(0, 2),
  ]);
  const count = puzzle.split(letter).length - 1;
  const times = count === 1 ? "once" : `${count} times`;
  show.money = [
    "pay",
    `${letter} is in ${puzzle} ${times}, the prize was $${prize}, and the total before was $${total}.`,
  ];
  show.total += prize * count;
  if (count === 0) loseChance(show, "missing");
}

function buy(show: Show): void {
  const { game, used, total } = show;
  const why = `The total was $${total}, and a vowel costs $${VOWEL_PRICE}.`;
  const [isShort, vowels] = [total < VOWEL_PRICE, VOWELS.filter((each) => !used.includes(each))];
  show.money = ["vowel", why];
  if (isShort && vowels.length === 0)
    game.expect("vowel", `say "${NO_VOWELS}"`, (turn) => turn.says(NO_VOWELS) || turn.says(NO_MONEY));
  else if (isShort) game.say("vowel", NO_MONEY, [NO_VOWELS], why);
  else if (vowels.length === 0) game.say("vowel", NO_VOWELS, [NO_MONEY], "All five vowels are used.");
  else {
    game.never("vowel", [NO_MONEY, NO_VOWELS], why);
    takeLetter(show, "vowel", "z", () => vowels);
    [show.total, show.money] = [total - VOWEL_PRICE, ["price", why]];
  }
}

function solve(show: Show): void {
  const { game, puzzle, used } = show;
  const right = puzzle.slice(0, used.length) + puzzle.slice(used.length).toLowerCase();
  const typed = game.ask("solve", [
    right,
    puzzle.slice(0, -1),
    `${puzzle}S`,
    `X${puzzle.slice(1)}`,
    "BANANA",
  ]);
  const isRight = typed.toUpperCase() === puzzle;
  game.say("solve", isRight ? SOLVED : WRONG, [SOLVED, WRONG]);
  if (isRight) finish(show, "ending", show.total, "A player who solves the puzzle keeps the total.");
  show.money = ["solve", "A wrong guess at the puzzle costs no money."];
  loseChance(show, "wrong");
}

function finish({ game, puzzle }: Show, rule: Rule, winnings: number, why: string): never {
  game.sayValue("ending", "puzzle was #", puzzle);
  game.sayValue("ending", "take home #", winnings, why);
  return game.end(rule, why);
}

function puzzleGame(game: Game<Rule>): never {
  const show = new Show(game);
  while (show.chances > 0) {
    game.board("board", [show.board]);
    game.sayValue(show.money[0], "total is #", show.total, show.money[1]);
    game.sayValue(show.lostBy ?? "chances", "# chances left", show.chances);
    show.lostBy = undefined;
    game.refuse(MENU_REFUSALS);
    const choice = game.ask("chances", [SOLVE, SPIN, SPIN, BUY, show.total < VOWEL_PRICE ? SPIN : BUY, QUIT]);
    if (choice === QUIT) break;
    if (choice === SPIN) spin(show);
    else if (choice === BUY) buy(show);
    else solve(show);
  }
  game.never("ending", [SOLVED], "The puzzle was not solved.");
  if (show.chances > 0) finish(show, "ending", 0, "A player who quits wins nothing.");
  finish(show, "chances", 0, `That was the last of the ${CHANCES} chances, so the player wins nothing.`);
}

export default defineChecks(gameTests(RULES, puzzleGame, WEIGHTS));
