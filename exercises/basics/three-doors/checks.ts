import { defineChecks, eachCase, range, type Tester, type Turn, test } from "stepwise/checks";

const DOORS = [1, 2, 3];
const GAMES = 60;
/** A fair door loses 130 of 390 games, and is out by more than the margin about once in a million checks. */
const [MANY_GAMES, MARGIN] = [390, 45];

const play = (t: Tester, door: number, seed: number): Turn =>
  t.run({ answers: [String(door)], chance: { seed } });
const loses = (t: Tester, door: number, seed: number): boolean => play(t, door, seed).says("you lose");

function canEnd(t: Tester, door: number, phrase: string): boolean {
  return range(1, GAMES).some((seed) => play(t, door, seed).says(phrase));
}

export default defineChecks([
  eachCase('It asks once, and then says either "you win" or "you lose"', DOORS, (t, door) => {
    for (const seed of range(1, GAMES)) {
      const turn = play(t, door, seed);
      if (turn.says("you lose") === turn.says("you win")) turn.should('say either "you win" or "you lose"');
    }
  }),
  eachCase("Any door can win", DOORS, (t, door) => {
    if (!canEnd(t, door, "you win"))
      t.fail(`Door ${door} never won in ${GAMES} games. The dragon should sometimes be elsewhere.`);
  }),
  eachCase("Any door can lose", DOORS, (t, door) => {
    if (!canEnd(t, door, "you lose"))
      t.fail(
        `Door ${door} never lost in ${GAMES} games. The dragon should sometimes be behind it. Print the dragon's door to see what it can be, and compare it with the answer.`,
      );
  }),
  test("One door in three hides the dragon", (t) => {
    const losingDoors = range(1, GAMES).map((seed) => DOORS.filter((door) => loses(t, door, seed)).length);
    const losses = losingDoors.reduce((sum, count) => sum + count, 0);
    if (losses * 2 > GAMES * DOORS.length)
      t.fail("The player lost most games. Only the dragon's door should lose.");
    // A program may roll the player's luck and not the dragon's door. Then all three doors fare alike.
    const hasHidingPlace = losingDoors.includes(1);
    if (losses === 0 || (hasHidingPlace && losingDoors.includes(0)))
      t.fail("In some games all three doors win. The dragon should always be behind door 1, 2 or 3.");
    for (const door of DOORS) {
      const lost = range(1, MANY_GAMES).filter((seed) => loses(t, door, seed)).length;
      if (Math.abs(lost - MANY_GAMES / DOORS.length) > MARGIN)
        t.fail(
          `Door ${door} lost ${lost} of ${MANY_GAMES} games. It should lose about one in three, so that each door is as likely as the others.`,
        );
    }
  }),
]);
