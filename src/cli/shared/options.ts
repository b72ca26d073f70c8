import { InvalidArgumentError, Option } from "commander";

const DEFAULT_PORT = 4321;
const HIGHEST_PORT = 65_535;
export const MOST_WORKERS = 64;

export interface ExercisesOption {
  exercises?: string;
}

export interface CatalogueOptions extends ExercisesOption {
  /** False for `--no-private`. */
  private?: string | false;
}

export function privateOption(): Option {
  return new Option("--private <dir>", "a folder of further tests that students never see");
}

export function exercisesOption(): Option {
  return new Option("--exercises <dir>", "a folder of your own exercises, besides those that ship");
}

export function portOption(): Option {
  return new Option("--port <n>", "the port; 0 picks a free one")
    .argParser(wholeNumberUpTo(HIGHEST_PORT))
    .default(DEFAULT_PORT);
}

export function wholeNumberUpTo(most: number, least = 0): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}
