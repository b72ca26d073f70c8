/** Checks as data. Nothing in them is ever run on the host, so they may come from a link or an upload. */

/** All that appears between two answers, and what matters in it. With no `says` or `lines`, nothing does. */
export interface CaseTurn {
  /** What is typed to reach this turn. The opening has none, and may be left out. */
  answer?: string;
  /** What the solution showed, with its question. It tells which phrases of other turns are wrong in this one. */
  shown?: string;
  /** Phrases, read for their meaning. They must come in this order, unless this turn or the exercise sets `anyOrder`. */
  says?: string[];
  anyOrder?: boolean;
  /** For a drawing or a list: the very lines that `console.log` must print. */
  lines?: string[];
}

/** One call or one run. Values are written as code, so that `"5"` and `5` stay apart. See `literal.ts`. */
export interface Case {
  name?: string;
  private?: boolean;
  /** A function's arguments, as a list: `[5, "a"]`. */
  args?: string;
  turns?: CaseTurn[];
  /** Left out when the result does not matter. It may be `undefined` or `NaN`, as text. */
  returns?: string;
  /** The arguments after a call that changes them. */
  argsAfter?: string;
  /** The function must end with a `throw` of its own. */
  throws?: boolean;
}

/** How the phrases of every case are read. */
export interface PhraseRules {
  /** A turn's phrases may come in any order. */
  anyOrder?: boolean;
  /** A number with decimals must be printed with just as many, so `7.5` will not do for `7.50`. */
  sameDecimals?: boolean;
}

/** The data form of a pack's checks. */
export interface CaseChecks extends PhraseRules {
  cases: Case[];
  /** The function must leave its arrays and objects as they were. */
  keepsArguments?: boolean;
}

export function answersOf({ turns = [] }: Case): string[] {
  return turns.flatMap(({ answer }) => answer ?? []);
}

/** The opening, and then a turn for each answer. */
export function turnsOf({ turns = [] }: Case): CaseTurn[] {
  return turns[0] && turns[0].answer === undefined ? turns : [{}, ...turns];
}

export function checksResult({ returns, argsAfter, throws }: Case): boolean {
  return returns !== undefined || argsAfter !== undefined || throws === true;
}

export function checksText({ turns = [] }: Case): boolean {
  return turns.some(({ says, lines }) => says?.length || lines);
}

/** Printed text as a turn's `lines`, without what nobody can see: trailing spaces, and blank lines at either end. */
export function linesIn(printed: string): string[] {
  const lines = printed.split("\n").map((line) => line.trimEnd());
  return lines.slice(Math.max(0, lines.findIndex(Boolean)), lines.findLastIndex(Boolean) + 1);
}
