import { defineChecks, type Game, gameTests, range, test } from "stepwise/checks";

const RULES = {
  climb: "A climb goes up 2 metres",
  jump: "A jump goes up 3, 4, 5 or 6 metres, or not at all",
  out: "The game goes on until the frog is out",
  turns: "It says how many turns it took",
};
const DEPTH = 10;
const JUMPS = [0, 3, 4, 5, 6];

function frog(game: Game<keyof typeof RULES>): never {
  let turns = 0;
  for (let height = 0; height < DEPTH; turns++) {
    const isJump = game.ask("out", ["climb", "jump", "hop"], "The frog is still in the well.") === "jump";
    height += isJump ? game.draw("jump", JUMPS, "the height of a jump") : 2;
    game.sayValue(isJump ? "jump" : "climb", "# metres left", Math.max(0, DEPTH - height));
  }
  game.sayValue("turns", "that took #", turns);
  game.end("out", "The frog is out.");
}

const [GAMES, MARGIN] = [600, 60];

const staysOneInThree = test("The frog stays where it is on a roll of 1 or 2", (t) => {
  const stays = (seed: number): boolean =>
    t.play(
      function* () {
        return (yield "jump").whole.values("# metres left").includes(DEPTH);
      },
      { chance: { seed } },
    );
  const count = range(1, GAMES).filter(stays).length;
  if (Math.abs(count - GAMES / 3) > MARGIN)
    t.fail(`The frog stayed where it was in ${count} of ${GAMES} jumps. It should be about one in three.`);
});

export default defineChecks([...gameTests(RULES, frog), staysOneInThree]);
