import { InvalidArgumentError, Option } from "commander";

export interface ExercisesOption {
  exercises?: string;
}

export function exercisesOption(): Option {
  return new Option("--exercises <dir>", "a folder of your own exercises, besides those that ship");
}

export function wholeNumberUpTo(most: number, least = 0): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}
