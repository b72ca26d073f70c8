// Where a plan's game parts from that of a plan that passes, given the same answers and the same luck.

import { wordsIn } from "../../../base/words.ts";
import { findByText } from "../deck.ts";
import { isRepeat } from "../meaning.ts";
import { asks, type StepEvent } from "../trace.ts";
import { enters, type Game, stepOf } from "./game.ts";

/** The events from one answer up to the next question, in both games. */
export interface Turns {
  own: StepEvent[];
  model: StepEvent[];
}

/** `own` is what the plan did, and `model` what was due. One is absent for a card that is extra, or missing. */
export interface Difference {
  turns: Turns;
  own?: StepEvent;
  model?: StepEvent;
}

/** More than any game plays one card. */
const SPARE_DRAWS = 50;

function isUsed(events: readonly StepEvent[], event: StepEvent): boolean {
  const later = events.slice(events.indexOf(event) + 1);
  const isRead = (name: string): boolean =>
    later.find(({ read, changed }) => read.includes(name) || changed.includes(name))?.read.includes(name) ??
    true;
  return event.changed.length === 0 || event.changed.some(isRead);
}

/** Each card's luck in this game, leaving out what was replaced unused. A card's last luck goes on for ever. */
export function drawsOf({ events }: Game): Record<string, number[][]> {
  const draws = new Map<string, number[][]>();
  for (const event of events) {
    if (event.card && event.draws.length > 0 && isUsed(events, event))
      draws.set(event.card, [...(draws.get(event.card) ?? []), event.draws]);
  }
  return Object.fromEntries(
    [...draws].map(([card, all]) => [card, [...all, ...Array(SPARE_DRAWS).fill(all.at(-1))]]),
  );
}

export function turnsOf(events: readonly StepEvent[]): StepEvent[][] {
  const turns: StepEvent[][] = [[]];
  for (const event of events) {
    turns.at(-1)?.push(event);
    if (event.entries.at(-1)?.kind === "answer" || (asks(event) && event !== events.at(-1))) turns.push([]);
  }
  return turns;
}

/** What a card showed before any answer. */
export function saidBy({ entries }: StepEvent): string {
  const end = entries.findIndex(({ kind }) => kind === "answer");
  return entries
    .slice(0, end < 0 ? undefined : end)
    .map(({ text }) => text)
    .join(" ");
}

export function speaks(event: StepEvent): boolean {
  return event.card !== undefined && event.entries.length > 0 && !asks(event);
}

/** The first entry at which two plays of one card differ, or -1. */
export function firstUnlike(own: StepEvent, model: StepEvent): number {
  const [longer, shorter] = own.entries.length > model.entries.length ? [own, model] : [model, own];
  return longer.entries.findIndex(({ text }, index) => text !== shorter.entries[index]?.text);
}

/** One plan asks where the other ends, asks something else, or takes an answer that the other refuses. Nothing after this can be compared. */
function parting(turns: Turns): Difference | undefined {
  const [own, model] = [turns.own.find(asks), turns.model.find(asks)];
  const isAlike = own && model ? own.card === model.card && firstUnlike(own, model) < 0 : own === model;
  return isAlike ? undefined : { turns, own, model };
}

function differencesInText(turns: Turns): Difference[] {
  const left = turns.own.filter(speaks);
  const take = (fits: (event: StepEvent) => boolean): StepEvent | undefined =>
    left.some(fits) ? left.splice(left.findIndex(fits), 1)[0] : undefined;
  const unmatched = turns.model
    .filter(speaks)
    .filter((model) => !take((own) => saidBy(own) === saidBy(model)));
  return [
    ...unmatched.map((model) => ({ turns, model, own: take(({ card }) => card === model.card) })),
    ...left.map((own) => ({ turns, own })),
  ];
}

const pairsIn = (text: string): string[] => wordsIn(text).map((word, at, all) => `${all[at - 1]} ${word}`);

/** How much of what a card said is quoted in a check's message. */
export function quotedIn(complaint: string, event: StepEvent | undefined): number {
  const quoted = pairsIn(complaint);
  return pairsIn(event ? saidBy(event) : "").filter((pair) => quoted.includes(pair)).length;
}

/**
 * The first difference that is surely a fault. An optional card that is extra or missing counts only if there is no
 * other, and the failed check's own `complaint` quotes it.
 */
export function findDifference(game: Game, model: Game, complaint: string): Difference | undefined {
  const [ownTurns, modelTurns] = [turnsOf(game.events), turnsOf(model.events)];
  const mentions = ({ own, model }: Difference): number =>
    Math.max(quotedIn(complaint, own), quotedIn(complaint, model));
  const isCertain = ({ own, model }: Difference): boolean =>
    (own && model) !== undefined || !findByText(game.deck.cards, (own ?? model)?.card ?? "")?.isOptional;
  // The model drew a value that the plan got in some other way, so their luck is not the same.
  const hasOwnLuck = ({ card, draws, changed }: StepEvent): boolean =>
    draws.length > 0 &&
    !game.events.some((event) => event.card === card) &&
    game.events.some((event) => event.changed.some((name) => changed.includes(name)));

  const doubtful: Difference[] = [];
  for (const [index, own] of ownTurns.entries()) {
    const turns = { own, model: modelTurns[index] ?? [] };
    if (turns.model.some(hasOwnLuck)) break;
    const found = differencesInText(turns).sort((one, other) => mentions(other) - mentions(one));
    // What is said after a repeat has ended too soon is only a result of that.
    const exit = own.findIndex((event) => isRepeat(stepOf(game, event)) && !enters(game, event));
    const before = found.find((one) => one.own && own.indexOf(one.own) < exit && isCertain(one));
    const certain = before ?? parting(turns) ?? found.find(isCertain);
    if (certain) return certain;
    doubtful.push(...found.filter(mentions));
  }
  // The check failed in the last turn, but the same card may have gone wrong before that.
  const last = doubtful.filter(({ turns }) => turns.own === ownTurns.at(-1));
  // A card that was due, and is played again with other words, contradicts itself.
  const chosen =
    last.find(({ turns, own }) => turns.model.some(({ card }) => card === own?.card)) ??
    last[0] ??
    doubtful[0];
  return (
    chosen &&
    doubtful.find(({ own, model }) => own?.step === chosen.own?.step && model?.card === chosen.model?.card)
  );
}
