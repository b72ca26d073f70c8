import type { Chance } from "stepwise/checks";

const DOORS = 3;
/** More than a plan draws in one game. */
const DRAWS = 100;

/** The luck with which the card "Hide the dragon" picks this door every time. */
export function dragonBehind(door: number): Chance {
  return { seed: door, firstDraws: Array(DRAWS).fill((door - 0.4) / DOORS) };
}
