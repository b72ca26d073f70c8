/** The rules of a function that draws at random. Each is judged as if the others held. */
import {
  type Chance,
  type Data,
  eachCase,
  expectWholeNumber,
  range,
  type Test,
  type Tester,
  type Turn,
} from "stepwise/checks";

export interface Draw {
  args?: readonly Data[];
  outcomes: readonly unknown[];
  /** Fails unless the call returned one of the outcomes. */
  expectValid(turn: Turn): void;
  /** A sentence to end a message. */
  rule: string;
}

export interface NumberDraw extends Draw {
  min: number;
  max: number;
}

export function wholeNumbers(min: number, max: number, args: readonly Data[], rule: string): NumberDraw {
  return {
    min,
    max,
    args,
    rule,
    outcomes: range(min, max),
    expectValid: (turn) => expectWholeNumber(turn, min, max),
  };
}

/** What a call drew, even if it printed it or left it unrounded. */
function drawnIn({ value, printed }: Turn): string {
  return String(typeof value === "number" ? Math.floor(value) : (value ?? printed));
}

/** Looks at calls whose first draws go to both ends, and then across the range. */
export function sweep(t: Tester, { args, rule }: Draw, tries: number, look: (turn: Turn) => void): void {
  function observe(chance: Chance): [] {
    look(t.run({ args, chance }));
    return [];
  }
  t.expectAll([], observe, { rule, leastTries: tries });
}

export function expectEveryOutcome(t: Tester, { args, outcomes, rule }: Draw): void {
  t.expectAll(outcomes.map(String), (chance) => [drawnIn(t.run({ args, chance }))], {
    rule,
    leastTries: 0,
    mostTries: Math.max(500, outcomes.length * 20),
  });
}

/** Fails unless the outcomes that can come up are equally likely. It draws up to `tries` times. */
export function expectFair(t: Tester, draw: Draw, tries: number): void {
  const { args, outcomes, expectValid, rule } = draw;
  const run = (seed: number): Turn => t.run({ args, chance: { seed } });
  const isSound = t.passes(() => {
    sweep(t, draw, 50, expectValid);
    expectEveryOutcome(t, draw);
  });
  const seen = isSound ? undefined : new Set(range(1, 200).map((seed) => drawnIn(run(seed))));
  const possible = outcomes.map(String).filter((outcome) => seen?.has(outcome) ?? true);
  if (possible.length < 2) expectValid(run(1));
  if (possible.length < 2) expectEveryOutcome(t, draw);
  function drawOne({ seed }: Chance): string {
    const turn = run(seed);
    if (isSound) expectValid(turn);
    return possible.includes(drawnIn(turn)) ? drawnIn(turn) : drawOne({ seed: seed + tries });
  }
  t.expectEven(possible, drawOne, { rule, tries });
}

/** The four rules of a random whole number. `low` and `high` name the ends of its range. */
export function rangeTests(draws: readonly NumberDraw[], low: string, high: string, tries: number): Test[] {
  const always = (name: string, holds: (turn: Turn, draw: NumberDraw) => boolean): Test =>
    eachCase(name, draws, (t, draw) =>
      sweep(t, draw, tries, (turn) => holds(turn, draw) || draw.expectValid(turn)),
    );
  return [
    always("It returns a whole number", ({ value }) => Number.isInteger(value)),
    always(
      `The number is never less than ${low}`,
      (turn, { min }) => Number.parseFloat(drawnIn(turn)) >= min,
    ),
    always(
      `The number is never more than ${high}`,
      (turn, { max }) => Number.parseFloat(drawnIn(turn)) <= max,
    ),
    eachCase(`Every number from ${low} to ${high} can come up`, draws, expectEveryOutcome),
  ];
}

/** Fails if a call seldom or always gives what the call before it gave. */
export function expectRepeats(t: Tester, { args, rule }: Draw): void {
  const drawn = t.chances(400).map((chance) => drawnIn(t.run({ args, chance })));
  const repeats = drawn.filter((one, index) => one === drawn[index - 1]).length;
  // Fair draws fall to a third of the expected number only at about six standard deviations.
  if (repeats < drawn.length / new Set(drawn).size / 3)
    t.fail(
      `A call hardly ever gave the same as the call before it. ${rule} That includes the last one picked.`,
    );
  if (repeats > drawn.length * 0.75)
    t.fail(`A call nearly always gave the same as the call before it. ${rule}`);
}
