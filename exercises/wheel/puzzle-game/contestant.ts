import type { Chance, Moves, Tester, Turn } from "stepwise/checks";
import { CONSONANTS, VOWELS } from "../letters.ts";
import { CHANCES, PUZZLES, VOWEL_PRICE, WEDGES } from "../show.ts";
import { expectAmount, expectChances, showsBoard } from "./reading.ts";

const [SPIN, BUY, SOLVE, QUIT] = ["1", "2", "3", "4"];
const MENU = "what do you want to do next";
const VERDICTS = ["you solved it", "not right"];
const [NO_VOWELS, NO_MONEY] = ["no vowels left", "not enough money"];
const REFUSALS = [NO_VOWELS, NO_MONEY];
const MOST_BANKRUPTS_IN_A_ROW = 30;

/** Quits at once, and so learns the puzzle that goes with this chance. */
export function findPuzzle(t: Tester, chance: Chance): string {
  function* quit(opening: Turn): Moves<string> {
    opening.expectQuestion();
    const turn = yield QUIT;
    turn.expectEnd("Choice 4 quits the game.");
    turn.expect("puzzle was");
    const named = PUZZLES.find((puzzle) => turn.after("puzzle was").says(puzzle));
    return named ?? turn.should(`name one of choosePuzzle's five puzzles after "puzzle was"`);
  }
  return t.play(quit, { chance });
}

/** A player who keeps the score too, and checks the game against it after every move. */
export class Contestant {
  total = 0;
  chances = CHANCES;
  /** Whether to type answers that must be refused before each good one. */
  clumsy = false;
  readonly puzzle: string;
  readonly used: string[] = [];
  readonly spins: number[] = [];

  constructor(puzzle: string, opening: Turn) {
    this.puzzle = puzzle;
    this.#expectRound(opening, "A game starts with $0, 5 chances and every letter hidden.");
  }

  /** The unused consonants that are in the puzzle, or those that are not. */
  consonants(inPuzzle: boolean): string[] {
    return CONSONANTS.filter(
      (letter) => !this.used.includes(letter) && this.puzzle.includes(letter) === inPuzzle,
    );
  }

  get vowels(): string[] {
    return VOWELS.filter((letter) => !this.used.includes(letter));
  }

  /** Spins until there is a prize, then calls the letter. */
  *call(letter: string): Moves {
    let prize = 0;
    for (let spins = 1; prize === 0; spins++) prize = yield* this.#spin(spins);
    const turn = yield* this.#giveLetter(letter, "e", CONSONANTS);
    const count = this.puzzle.split(letter).length - 1;
    const why = `${letter} appears ${count === 1 ? "once" : `${count} times`} in ${this.puzzle}, the prize was $${prize}, and the total before was $${this.total}.`;
    this.total += prize * count;
    if (count === 0)
      this.#loseChance(turn, `${letter} is not in ${this.puzzle}, which costs one chance and no money.`);
    else this.#expectRound(turn, why);
  }

  *buy(): Moves {
    const turn = yield* this.#choose(BUY);
    const [vowel] = this.vowels;
    const before = `The total was $${this.total}, and a vowel costs $${VOWEL_PRICE}.`;
    const isShort = this.total < VOWEL_PRICE;
    if (vowel === undefined || isShort) {
      const why = vowel ? before : "All five vowels are used.";
      // When both reasons apply, either will do.
      if (vowel || !isShort) turn.expect(vowel ? NO_MONEY : NO_VOWELS, REFUSALS, why);
      else if (!turn.says(NO_MONEY)) turn.expect(NO_VOWELS, [], why);
      this.#expectRound(turn, "A vowel that is not sold costs nothing.");
      return;
    }
    const refusal = REFUSALS.find((phrase) => turn.says(phrase));
    if (refusal) turn.should("ask for a vowel", `said "${refusal}"`, `${before} ${vowel} is still unused.`);
    turn.expectQuestion();
    this.total -= VOWEL_PRICE;
    this.#expectRound(yield* this.#giveLetter(vowel, "z", VOWELS), `${before} It never costs a chance.`);
  }

  *guess(phrase: string): Moves {
    const asking = yield* this.#choose(SOLVE);
    asking.expectQuestion("Choice 3 asks for the whole phrase.");
    const turn = yield phrase;
    const isRight = phrase.toUpperCase() === this.puzzle;
    turn.expect(isRight ? "you solved it" : "not right", VERDICTS, `The puzzle was ${this.puzzle}.`);
    if (isRight) this.#expectEnding(turn, this.total, "A player who solves the puzzle keeps the total.");
    else this.#loseChance(turn, "A wrong guess at the puzzle costs one chance and no money.");
  }

  *quit(): Moves {
    this.#expectLoss(yield* this.#choose(QUIT), "A player who quits wins nothing.");
  }

  *#choose(option: string): Moves<Turn> {
    if (this.clumsy) (yield "7").expectQuestion("A bad menu choice is asked again.");
    return yield option;
  }

  *#giveLetter(letter: string, wrongKind: string, kind: readonly string[]): Moves<Turn> {
    const repeat = this.used.find((used) => kind.includes(used));
    if (this.clumsy) {
      for (const bad of ["9", "", wrongKind]) {
        const refusal = yield bad;
        refusal.expectQuestion("A bad letter is asked again.");
        if (refusal.whole.says(MENU))
          refusal.should("refuse that and ask for the letter again", "went on to the menu");
      }
      if (repeat)
        (yield repeat).expect("already guessed", [], "Keep one list of used letters for the whole game.");
    }
    this.used.push(letter);
    return yield this.used.length % 2 === 0 ? letter : letter.toLowerCase();
  }

  *#spin(inARow: number): Moves<number> {
    const turn = yield* this.#choose(SPIN);
    // A turn that goes bankrupt may still say "landed on 0".
    const prize = turn.values("landed on #").find((value) => value !== 0) ?? 0;
    if (prize === 0 && !turn.says("bankrupt"))
      turn.should('say "bankrupt", or "landed on" and a prize above 0');
    if (!WEDGES.includes(prize)) turn.should("land on one of the wheel's wedges", `landed on ${prize}`);
    if (inARow > MOST_BANKRUPTS_IN_A_ROW)
      turn.should("spin afresh each time", `went bankrupt ${inARow} times in a row`);
    this.spins.push(prize);
    if (prize > 0) turn.expectQuestion("After a prize, the player calls a consonant.");
    else {
      this.total = 0;
      this.#expectRound(turn, "Going bankrupt empties the total and ends the round. It costs no chance.");
    }
    return prize;
  }

  #loseChance(turn: Turn, why: string): void {
    this.chances--;
    if (this.chances > 0) this.#expectRound(turn, why);
    else this.#expectLoss(turn, "That was the last of the 5 chances, so the player wins nothing.");
  }

  #expectRound(turn: Turn, why: string): void {
    if (!turn.asks) turn.should("go on to the menu", "ended", why);
    const board = this.puzzle.replace(/[A-Z]/g, (letter) => (this.used.includes(letter) ? letter : "_"));
    if (!showsBoard(turn, board))
      turn.should(
        `show the board ${board}`,
        "did not",
        `Every round starts with the board. The puzzle was ${this.puzzle}.`,
      );
    if (turn.whole.says(this.puzzle))
      turn.should("keep the puzzle secret", `showed ${this.puzzle}`, "Is a test print still there?");
    expectAmount(turn, "total is #", this.total, why);
    expectChances(turn, this.chances, why);
  }

  #expectLoss(turn: Turn, why: string): void {
    if (turn.says("you solved it")) turn.should('not say "you solved it"', "did", why);
    this.#expectEnding(turn, 0, why);
  }

  #expectEnding(turn: Turn, winnings: number, why: string): void {
    turn.expectEnd(why);
    if (!turn.after("puzzle was").says(this.puzzle)) turn.should(`say "puzzle was" and ${this.puzzle}`);
    expectAmount(turn, "take home #", winnings, why);
  }
}
