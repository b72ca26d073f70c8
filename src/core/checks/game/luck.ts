/** Whether a program's random values are random: each can come up, and one draw does not just repeat the last. */
import { groupBy } from "../../base/collections.ts";
import { defined } from "../../base/defined.ts";
import { Failure } from "../failure.ts";
import type { Draw } from "./expectation.ts";
import type { Answer } from "./game.ts";
import { drawnValue } from "./position.ts";
import { type Play, positionsIn, type Seen } from "./referee.ts";

/** A draw, with the places of all the values that it may have had, for all that the program showed. */
interface Sighting {
  draw: Draw;
  possible: Set<number | undefined>;
  /** How its round went, in outline. */
  round: string;
}

/** Something that luck should bring about sooner or later. */
interface Goal {
  rule: string;
  complaint: string;
  /** The complaint without its example, which differs between programs with one mistake. */
  topic: string;
  isMet: boolean;
  /** How likely a fair program is to have missed it so far. */
  odds: number;
}

const REDRAWS = ["the second time as the first time", "the third time as the second time"];
const TOO_UNLIKELY = 1e-6;
/** A change between two draws that stay partly hidden, as a door that was not opened does, is seldom seen. */
const ODDS_OF_UNSEEN_CHANGE = 0.9;

export function partsOf({ options }: Pick<Draw, "options">, value: Answer): readonly string[] {
  return options?.parts?.(value) ?? [String(value)];
}

function sightingsIn({ turns, breaches }: Play): Sighting[] {
  const rounds: Seen[][] = [];
  for (const seen of turns.slice(0, breaches[0]?.moves)) {
    if (rounds.length === 0 || seen.branches[0]?.restarts) rounds.push([]);
    rounds.at(-1)?.push(seen);
  }
  return rounds.flatMap((seen) => {
    const last = defined(seen.at(-1), "a round's last turn");
    const positions = positionsIn(last);
    const round = [seen.length, last.branches[0]?.claims[0]?.rule].join();
    return (positions[0]?.draws ?? []).map((draw, order) => {
      const possible = new Set(positions.flatMap(({ worlds }) => worlds.map((world) => world[order])));
      return { draw, possible, round };
    });
  });
}

export class Luck {
  /** The rules for which some value has been seen. */
  readonly seen = new Set<string>();
  readonly #goals = new Map<string, Goal>();
  /** For each draw, first or later, the goals that its values make. */
  readonly #values = new Map<string, Map<string, Goal & { share: number }>>();
  #games = 0;

  get isSettled(): boolean {
    return this.#unmet().length === 0;
  }

  record(play: Play): void {
    this.#games++;
    const earlier = new Map<string, Sighting[]>();
    for (const sighting of sightingsIn(play).filter(({ draw }) => draw.rule)) {
      const before = earlier.get(sighting.draw.rule) ?? [];
      this.#recordValue(sighting, before.length > 0);
      this.#recordChange(sighting, before);
      earlier.set(sighting.draw.rule, [...before, sighting]);
    }
  }

  /** One for each rule whose draws are not random. */
  verdicts(): { rule: string; failure: Failure }[] {
    const missed = this.#unmet().filter(({ odds }) => odds < TOO_UNLIKELY);
    return Array.from(
      groupBy(missed, ({ rule }) => rule),
      ([rule, [{ complaint, topic }]]) => ({
        rule,
        failure: new Failure(`In ${this.#games} games, ${complaint}`, {}, { symptom: topic }),
      }),
    );
  }

  #unmet(): Goal[] {
    const all = [this.#goals, ...this.#values.values()].flatMap((goals) => [...goals.values()]);
    return all.filter(({ isMet }) => !isMet);
  }

  #recordValue({ draw, possible }: Sighting, isLater: boolean): void {
    // The first secret has a search of its own, which steers the program's luck.
    if (draw.options && !isLater) return;
    const which = `${draw.name}${isLater ? " after the first time" : ""}`;
    const goals = this.#values.get(which) ?? goalsFor(draw, which);
    this.#values.set(which, goals);
    const [only, other] = possible;
    if (only === undefined || other !== undefined) return;
    this.seen.add(draw.rule);
    const parts = partsOf(draw, defined(draw.values[only], "a drawn value"));
    for (const [part, goal] of goals) {
      goal.isMet ||= parts.includes(part);
      goal.odds *= 1 - goal.share;
    }
  }

  #recordChange({ draw, possible }: Sighting, before: readonly Sighting[]): void {
    const last = before.at(-1);
    if (!last) return;
    const isKnown = possible.size === 1 && last.possible.size === 1;
    const record = (key: string, complaint: string, topic = complaint): void => {
      const goal = this.#goals.get(key) ?? {
        rule: draw.rule,
        complaint,
        topic,
        isMet: draw.values.length === 1,
        odds: 1,
      };
      this.#goals.set(key, goal);
      goal.isMet ||= [...possible].every((index) => !last.possible.has(index));
      goal.odds *= isKnown ? 1 / draw.values.length : ODDS_OF_UNSEEN_CHANGE;
    };
    const time = REDRAWS[before.length - 1];
    const example = isKnown
      ? ` For example, it was ${drawnValue(draw)}, and then ${drawnValue(draw)} again.`
      : "";
    if (time)
      record(
        draw.name + time,
        `${draw.name} was always the same ${time}.${example} It must be picked at random again each time, and not only once.`,
        draw.name + time,
      );
    if (draw.options && isKnown)
      record(
        last.round,
        "some rounds had the same secret as the round before. Pick a new one after every round, however it ends.",
      );
  }
}

function goalsFor(draw: Draw, which: string): Map<string, Goal & { share: number }> {
  const parts = groupBy(
    draw.values.flatMap((value) => partsOf(draw, value)),
    (part) => part,
  );
  return new Map(
    Array.from(parts, ([part, { length }]) => {
      const complaint = `${part} never came up for ${which}. It should be picked at random, and each value should have a chance.`;
      return [
        part,
        {
          rule: draw.rule,
          complaint,
          topic: complaint,
          isMet: false,
          odds: 1,
          share: length / draw.values.length,
        },
      ];
    }),
  );
}
