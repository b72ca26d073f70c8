/** The ways in which the judge picks its answers. None depends on anything but the program and the model. */
import { defined } from "../../base/defined.ts";
import { randomNumbers } from "../../sandbox/random.ts";
import type { Position } from "./position.ts";
import type { Move, Play, Policy } from "./referee.ts";

/** How many other answers a question gets before its first, in one game after another. */
const DETOURS = [0, 1, 2, 3, 105, 4, 5, 6, 7, 8, 9, 10, 12, 25];
/** After this many moves a game is brought to its end, and after twice as many it is left. */
const LONG_GAME = 110;
/** More answers of one kind in a row than a program with a hidden limit would allow. */
const MANY = 12;

export const GAMES_IN_A_CYCLE = DETOURS.length;

/** Always types the first answer. While the secret is unknown, each one narrows it down. */
export const hurry: Policy = ({ flow }, { moves }) =>
  flow.kind === "ask" && moves.length < 2 * LONG_GAME
    ? { answer: defined(flow.answers()[0], "the first answer"), rule: flow.rule }
    : undefined;

/** Types the same answer again and again. */
export const insist: Policy = (position, play) => {
  const [move, [first]] = [hurry(position, play), play.moves];
  if (!first) return move;
  return move?.rule === first.rule && play.moves.length < MANY ? first : undefined;
};

/** Makes these moves, for as long as the model asks the questions that they answered. `then` takes over after them. */
export function replay(script: readonly Move[], then?: Policy): Policy {
  return (position, play) => {
    const [{ flow }, move] = [position, script[play.moves.length]];
    if (flow.kind !== "ask" || !move) return then?.(position, play);
    return move.rule === (move.isRefused ? flow.refusals?.rule : flow.rule) ? move : undefined;
  };
}

function isSecretOpen({ draws, worlds }: Position): boolean {
  return draws[0]?.options !== undefined && worlds[0]?.[0] !== worlds.at(-1)?.[0];
}

/** Plays games of every length, with every answer that the model offers. */
export class Wanderer {
  readonly #random = randomNumbers({ seed: 1 });
  /** For each rule's question, its place in `DETOURS` and in its refusals. */
  readonly #turnsTaken = new Map<string, number>();
  readonly #tried = new Set<string>();
  #games = 0;

  policy(): Policy {
    const detours = new Map<string, number>();
    // Most games put off their end, so as to get deep into the rules.
    const mayEndEarly = this.#games++ % 3 === 2;
    return (position, play) => {
      const { flow } = position;
      const last = play.moves.at(-1)?.rule;
      if (play.turns.at(-1)?.branches[0]?.restarts)
        for (const rule of detours.keys()) if (rule !== last) detours.delete(rule);
      if (flow.kind !== "ask" || play.moves.length >= LONG_GAME || isSecretOpen(position))
        return hurry(position, play);
      const left = detours.get(flow.rule) ?? this.#next(flow.rule, DETOURS);
      if (left > 0) detours.set(flow.rule, left - 1);
      else detours.delete(flow.rule);
      return (left > 0 && this.#detour(position, mayEndEarly)) || hurry(position, play);
    };
  }

  /** Like `policy`, with answers that must be refused before most others. */
  clumsyPolicy(): Policy {
    const careful = this.policy();
    let refusalsLeft: number | undefined;
    return (position, play: Play) => {
      const refusals = position.flow.kind === "ask" ? position.flow.refusals : undefined;
      if (!refusals?.answers.length || play.moves.length >= LONG_GAME) return careful(position, play);
      refusalsLeft ??= this.#next(`in a row ${refusals.rule}`, [1, 1, 0, 2, 1, 1, MANY, 1, 0, 1, 1, 0, 1]);
      if (refusalsLeft-- > 0) {
        const answer = this.#next(`refused ${position.flow.rule}`, refusals.answers);
        return { answer, rule: refusals.rule, isRefused: true };
      }
      refusalsLeft = undefined;
      return careful(position, play);
    };
  }

  #detour(position: Position, mayEnd: boolean): Move | undefined {
    const { flow } = position;
    if (flow.kind !== "ask") return undefined;
    const options = flow
      .answers()
      .map((answer, index) => ({ answer, key: `${flow.rule} ${index}`, order: this.#random() }))
      .slice(1)
      .sort((a, b) => Number(this.#tried.has(a.key)) - Number(this.#tried.has(b.key)) || a.order - b.order);
    const goesOn = ({ answer }: (typeof options)[number]): boolean =>
      position.after(answer).some((branch) => branch.position.flow.kind === "ask");
    const option = (mayEnd ? undefined : options.find(goesOn)) ?? options[0];
    if (option) this.#tried.add(option.key);
    return option && { answer: option.answer, rule: flow.rule };
  }

  #next<Item>(key: string, items: readonly Item[]): Item {
    const taken = this.#turnsTaken.get(key) ?? 0;
    this.#turnsTaken.set(key, taken + 1);
    return defined(items[taken % items.length], "the next item");
  }
}
