import {
  type Chance,
  defineChecks,
  type Game,
  gameTests,
  range,
  type Tester,
  type Turn,
  test,
} from "stepwise/checks";

const RULES = {
  start: "Player 1 starts, and the scores and the pot start at 0",
  roll: "Each r rolls a die, and shows the number",
  pot: "A roll of 2 to 6 is added to the pot, and the turn goes on",
  one: "A roll of 1 loses the pot, and ends the turn",
  hold: "Holding adds the pot to the player's score, and ends the turn",
  goesOn: "The game goes on until a player holds and has enough points",
  winner: "The winner is named, and the game ends",
  exact: "Exactly 30 points are enough to win",
  refuse: "Any other answer is asked again, and changes nothing",
};
type Rule = keyof typeof RULES;

const TARGET = 30;
const BIG_POT = 15;
/** Luck gives this many equal pairs of rolls less than once in a million checks. */
const LEAST_PAIRS = 8;
const FACES = range(1, 6);
const WINNERS = ["winner is player 1", "winner is player 2"];
const REFUSALS = {
  rule: "refuse",
  answers: ["x", "", "5", "yes", "other"],
  never: ["rolled"],
  why: "An answer that is not r or h is asked again, and changes nothing.",
} as const;

/** A pot that would bring the score to the target, or to one short of it, is always held. */
function choices(score: number, pot: number): string[] {
  if (pot > 0 && [TARGET - 1, TARGET].includes(score + pot)) return ["h"];
  return [pot >= BIG_POT || score + pot > TARGET ? "h" : "r", "r", "h", "r"];
}

function pig(game: Game<Rule>): never {
  const scores = [0, 0];
  let [player, pot] = [1, 0];
  // The rule that made the game stand as it does, and how.
  let [rule, why]: [Rule, string] = ["start", "Show this before the first question."];
  for (;;) {
    game.sayValue(rule, "player # to play", player, why);
    game.sayValue(rule, "pot is #", pot, why);
    for (const [index, score] of scores.entries())
      game.sayValue(rule, `player ${index + 1} has #`, score, why);
    const goesOn = `Nobody has a score of ${TARGET} yet. The pot counts only when the player holds.`;
    game.never("goesOn", WINNERS, goesOn);
    game.refuse(REFUSALS);
    const score = scores[player - 1] ?? 0;
    if (game.ask("goesOn", choices(score, pot), goesOn) === "h") {
      [rule, why] = ["hold", `Player ${player} had a score of ${score}, and held a pot of ${pot}.`];
      if (score + pot >= TARGET) {
        const ending = score + pot === TARGET ? "exact" : "winner";
        game.say(ending, `winner is player ${player}`, WINNERS, `${why} That makes ${score + pot}.`);
        game.end(ending, `${why} That wins the game.`);
      }
      scores[player - 1] = score + pot;
      [player, pot] = [3 - player, 0];
      continue;
    }
    const roll = game.draw("roll", FACES, "the number on the die");
    game.sayValue("roll", "rolled #", roll);
    game.say("roll", "rolled");
    if (roll === 1) {
      [rule, why] = ["one", `Player ${player} rolled 1, which loses only the pot, and ends the turn.`];
      [player, pot] = [3 - player, 0];
    } else {
      [rule, why] = ["pot", `The pot was ${pot}, and player ${player} rolled ${roll}.`];
      pot += roll;
    }
  }
}

/** The roll that the turn shows, when the pot was `pot` before it. */
function rollIn(turn: Turn, pot: number): number | undefined {
  const [said, pots] = [turn.whole.values("rolled #"), turn.whole.values("pot is #")];
  // A reminder of the rules may name other rolls. The pot tells which one was real.
  return FACES.findLast((face) => said.includes(face) && pots.includes(face === 1 ? 0 : pot + face));
}

function firstRoll(t: Tester, chance: Chance): number {
  return t.play(
    function* () {
      const turn = yield "r";
      return rollIn(turn, 0) ?? turn.expectNumber("rolled #", 1, 6);
    },
    { chance },
  );
}

/** The model sees the die change between turns, so it would pass a die that is rolled once for each turn. */
function rollsAgain(t: Tester): void {
  const pairs = t.chances(40).flatMap((chance) =>
    t.play(
      function* () {
        const first = rollIn(yield "r", 0);
        if (first === undefined || first === 1) return [];
        const turn = yield "r";
        return [{ first, second: rollIn(turn, first), turn }];
      },
      { chance },
    ),
  );
  const [pair] = pairs;
  if (pair && pairs.length >= LEAST_PAIRS && pairs.every(({ first, second }) => first === second))
    pair.turn.fail(
      `In ${pairs.length} games, player 1 rolled twice in one turn, and always got the same number both times. Roll the die again each time that the player types r.`,
    );
}

export default defineChecks([
  ...gameTests(RULES, pig),
  test("The die is fair, and is rolled again for each r", (t) => {
    const rule = "Each of 1 to 6 should be as likely as the others.";
    t.expectEven(FACES, (chance) => firstRoll(t, chance), { rule, tries: 1200 });
    rollsAgain(t);
  }),
]);
