/** Whether a program's random values are random: each can come up, and one draw does not just repeat the last. */
import { defined } from "../../base/defined.ts";
import { Failure } from "../failure.ts";
import type { Answer } from "./game.ts";
import { type Play, positionsIn } from "./referee.ts";
import type { Draw } from "./step.ts";

/** A draw, with the places of all the values that it may have had, for all that the program showed. */
interface Sighting {
  draw: Draw;
  possible: Set<number | undefined>;
}

/** A draw is compared with the one before it this many times in a game. */
const REDRAWS = ["the first time to the second", "the second time to the third"];

export function partsOf({ options }: Pick<Draw, "options">, value: Answer): readonly string[] {
  return options?.parts?.(value) ?? [String(value)];
}

function sightingsIn({ turns, slips }: Play): Sighting[] {
  const trusted = turns.slice(0, slips[0]?.moves);
  const roundEnds = trusted.filter((_, index) => trusted[index + 1]?.branches[0]?.restarts || index === trusted.length - 1);
  return roundEnds.map(positionsIn).flatMap((positions) =>
    (positions[0]?.draws ?? []).map((draw, order) => ({
      draw,
      possible: new Set(positions.flatMap(({ worlds }) => worlds.map((world) => world[order]))),
    })),
  );
}

export class Luck {
  /** The rules for which some value has been seen. */
  readonly seen = new Set<string>();
  /** What is still to be seen, by the words that say it never was. A goal that is met is kept as undefined. */
  readonly #goals = new Map<string, string | undefined>();
  readonly #opened = new Set<string>();
  #games = 0;

  get isSettled(): boolean {
    return this.#unmet() === undefined;
  }

  record(play: Play): void {
    this.#games++;
    const earlier = new Map<string, Sighting[]>();
    for (const sighting of sightingsIn(play)) {
      const before = earlier.get(sighting.draw.rule) ?? [];
      this.#recordValue(sighting, before.length > 0);
      this.#recordChange(sighting, before);
      earlier.set(sighting.draw.rule, [...before, sighting]);
    }
  }

  verdict(): { rule: string; failure: Failure } | undefined {
    const [goal, rule] = this.#unmet() ?? [];
    return rule === undefined ? undefined : { rule, failure: new Failure(`In ${this.#games} games, ${goal}`) };
  }

  #unmet(): [string, string | undefined] | undefined {
    return [...this.#goals].find(([, rule]) => rule !== undefined);
  }

  #recordValue({ draw, possible }: Sighting, isLater: boolean): void {
    // The first secret has a search of its own, which steers the program's luck.
    if (draw.options && !isLater) return;
    const goal = (part: string): string =>
      `${part} never came up for ${draw.name}${isLater ? " after the first time" : ""}. It should be picked at random, and each value should have a chance.`;
    if (!this.#opened.has(goal("")))
      for (const part of new Set(draw.values.flatMap((value) => partsOf(draw, value)))) this.#goals.set(goal(part), draw.rule);
    this.#opened.add(goal(""));
    const [only, other] = possible;
    if (only === undefined || other !== undefined) return;
    this.seen.add(draw.rule);
    for (const part of partsOf(draw, defined(draw.values[only], "a drawn value"))) this.#goals.set(goal(part), undefined);
  }

  #recordChange({ draw, possible }: Sighting, before: readonly Sighting[]): void {
    const [last, time] = [before.at(-1), REDRAWS[before.length - 1]];
    if (!last || !time || draw.values.length === 1) return;
    const goal = `${draw.name} never changed from ${time}. Pick it afresh each time.`;
    const differs = [...possible].every((index) => !last.possible.has(index));
    if (differs || !this.#goals.has(goal)) this.#goals.set(goal, differs ? undefined : draw.rule);
  }
}
