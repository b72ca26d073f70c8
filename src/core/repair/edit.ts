import type { AnyNode, Node } from "acorn";
import { type Change, put } from "../sandbox/changes.ts";
import type { Range } from "../sandbox/syntax.ts";
import type { Code } from "./code.ts";
import type { TypeOf } from "./types.ts";

/** One small repair to try. */
export interface Edit {
  /** For the learner. It never tells the edit. */
  question: string;
  /** How likely it is that a beginner needs exactly this edit: 1 for the commonest slips, 0.02 for a long shot. */
  weight: number;
  /** Where the learner should look. */
  at: readonly Node[];
  changes: readonly Change[];
  /** A habit shows in several places. Edits that share this are also tried all at once. */
  habit?: string;
}

/** What edits are made from. None of it comes from the solution. */
export interface Context {
  code: Code;
  typeOf: TypeOf;
  /** The numbers and the key phrases in the task. */
  task: { numbers: number[]; phrases: string[] };
  /** What the failed test's message quotes. */
  quoted: string[];
  helpers: string[];
}

/** The edits of one kind that belong to a node. */
export type Rule = (node: AnyNode, context: Context) => Iterable<Edit>;

export function edit(question: string, weight: number, at: Node | Node[], ...changes: Change[]): Edit {
  return { question, weight, at: [at].flat(), changes };
}

/** The commonest edit: other text in place of a node. */
export function replace(question: string, weight: number, node: Node, text: string, habit?: string): Edit {
  return { ...edit(question, weight, node, put(node, text)), habit };
}

export function exchange(code: Code, a: Range, b: Range): Change[] {
  return [put(a, code.of(b)), put(b, code.of(a))];
}

/** Where the operator is in `a + b` or `a += b`. */
export function operatorOf(code: Code, node: { left: Node; operator: string }): Range {
  const start = code.text.indexOf(node.operator, node.left.end);
  return { start, end: start + node.operator.length };
}
