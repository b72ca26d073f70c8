import type TypeScript from "typescript";
import type { RuleId } from "./guide.ts";

/** What the exercise says, so that a learner is never marked down for following it. */
export interface StyleContext {
  /** The function to write. Absent when the exercise is a whole program. */
  functionName?: string;
  /** The kind of exercise. */
  kind?: string;
  task?: string;
  starter?: string;
  /** Nothing will be handed in, so the test calls that came with the starter may stay. */
  isPractice?: boolean;
}

export interface StyleFinding {
  rule: RuleId;
  line: number;
  /** What was found, what to do, and why. */
  message: string;
}

/** A program that parses, as the rules see it. */
export interface Reading {
  ts: typeof TypeScript;
  file: TypeScript.SourceFile;
  checker: TypeScript.TypeChecker;
  context: StyleContext;
  /** Every node in the order written, but for those in `testCode`. */
  nodes: TypeScript.Node[];
  /** The statements that only try the program out. One rule reports them, and the others leave them alone. */
  testCode: TypeScript.Statement[];
  /** What TypeScript would grey out in an editor. */
  suggestions: readonly TypeScript.DiagnosticWithLocation[];
  hasTypeErrors: boolean;
  /** The names that the exercise supplied, in its starter or as helpers. */
  givenNames: ReadonlySet<string>;
}

export interface Remark {
  line: number;
  text: string;
}

/** A rule makes at most one remark, at the first line that breaks it. */
export type Rule = (reading: Reading) => Remark | undefined;
