import { defineChecks, type Game, gameTests, range, type Turn, test } from "stepwise/checks";

const RULES = {
  six: "There are 6 questions",
  first: "The first number is from 2 to 9, at random",
  second: "The second number is from 2 to 9, at random",
  reply: "A right answer gets well done, and any other gets wrong",
  tell: "After a wrong answer, it tells the right one",
  points: "At the end, it shows the points of both",
  result: "The one with more points wins, or it is a draw",
};

type Rule = keyof typeof RULES;

const QUESTIONS = 6;
const NUMBERS = range(2, 9);
const REPLIES = ["well done", "wrong"];
const [WIN, LOSE, DRAW] = ["you win the duel", "you lose the duel", "draw"];
const PRODUCT = /(\d+(?:\.\d+)?)\s*(?:[x×*]|times|multiplied by)\s*(\d+(?:\.\d+)?)/gi;

/** Each turn is held against all 64 questions, so it is read only once. */
const questions = new WeakMap<Turn, number[]>();

/** The two numbers of the turn's last multiplication. An earlier one may be the last question, with its answer. */
function questionIn(turn: Turn): number[] {
  const numbers = questions.get(turn) ?? [...turn.shown.matchAll(PRODUCT)].at(-1)?.slice(1).map(Number) ?? [];
  questions.set(turn, numbers);
  return numbers;
}

function pickNumber(game: Game<Rule>, rule: "first" | "second"): number {
  const shown = (turn: Turn): number => questionIn(turn)[rule === "first" ? 0 : 1] ?? Number.NaN;
  const wanted = `ask a question such as "7 x 8", whose ${rule} number is a whole number from 2 to 9`;
  game.expect(rule, wanted, (turn) => NUMBERS.includes(shown(turn)));
  const number = game.draw(rule, NUMBERS, `the ${rule} number`);
  game.expect(rule, `ask a question whose ${rule} number is ${number}`, (turn) => shown(turn) === number);
  return number;
}

function finish(game: Game<Rule>, player: number, computer: number): never {
  game.sayValue("points", "you have #", player);
  game.sayValue("points", "computer has #", computer);
  const result = player > computer ? WIN : player < computer ? LOSE : DRAW;
  game.say(
    "result",
    result,
    [WIN, LOSE, DRAW],
    `The player has ${player}, and the computer has ${computer}.`,
  );
  game.end("six", `That was question ${QUESTIONS}.`);
}

/** Each score has one model, which forgets the earlier questions. So the judge works out its 64 questions only once. */
const models = new Map<string, (game: Game<Rule>) => never>();

function duelFrom(player: number, computer: number): (game: Game<Rule>) => never {
  function question(game: Game<Rule>): never {
    const right = pickNumber(game, "first") * pickNumber(game, "second");
    // The judge seldom types the first answer, so the right one is offered again, or no duel would be won.
    const answers = [right, right + 1, right, right - 1, right, "abc", right];
    const isRight = game.ask("six", answers, `There are ${QUESTIONS} questions.`) === right;
    game.say("reply", isRight ? "well done" : "wrong", REPLIES, `The right answer was ${right}.`);
    if (!isRight) game.sayValue("tell", "answer is #", right);
    const score: [number, number] = isRight ? [player + 1, computer] : [player, computer + 1];
    return player + computer + 1 < QUESTIONS ? game.restart(duelFrom(...score)) : finish(game, ...score);
  }
  const key = `${player} ${computer}`;
  const model = models.get(key) ?? question;
  models.set(key, model);
  return model;
}

const pickedApart = test("Each of the two numbers is picked by itself", (t) => {
  const gaps = t.chances(40).map((chance) =>
    t.play(
      // biome-ignore lint/correctness/useYield: only the first question is read
      function* (opening) {
        const [first, second] = questionIn(opening);
        if (first === undefined || second === undefined)
          return opening.should('ask a question such as "7 x 8"');
        return first - second;
      },
      { chance },
    ),
  );
  if (new Set(gaps).size === 1)
    t.fail(
      `In ${gaps.length} games, the two numbers of the first question were always ${gaps[0] === 0 ? "equal" : "the same distance apart"}. Pick each one at random, by itself.`,
    );
});

export default defineChecks([...gameTests(RULES, duelFrom(0, 0)), pickedApart]);
