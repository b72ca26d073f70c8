import { defineChecks, eachCase, range, type Test } from "stepwise/checks";

const STARTS = [3, 1, 5, 12];

/** A test of one rule about the numbers that are printed. */
function counts(name: string, holds: (numbers: number[], start: number) => boolean): Test {
  return eachCase(name, STARTS, (t, start) => {
    const turn = t.run({ answers: [`${start}`] });
    const { digits } = turn;
    const due = `count ${range(1, start).reverse().join(", ")}`;
    if (digits.length === 0) turn.should(due, "printed no numbers");
    if (!holds(digits.map(Number), start)) turn.should(due, `counted ${digits.join(", ")}`);
  });
}

export default defineChecks([
  counts("The count starts at the player's number", (numbers, start) => numbers[0] === start),
  counts("Each number is 1 less than the one before", (numbers) =>
    numbers.slice(1).every((number, index) => number + 1 === numbers[index]),
  ),
  counts("The last number is 1", (numbers) => numbers.at(-1) === 1),
  eachCase('It says "lift off" after the last number, and not between the numbers', STARTS, (t, start) => {
    const turn = t.run({ answers: [`${start}`] });
    turn.expect("lift off");
    const [first, last] = [turn.digits[0], turn.digits.at(-1)];
    if (first === undefined || last === undefined) return;
    const isEarly = first !== last && turn.after(first).before(last).says("lift off");
    if (isEarly || !turn.after(last).says("lift off"))
      turn.should('say "lift off" only after 1', "said it sooner");
  }),
]);
