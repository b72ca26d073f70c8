import type TS from "typescript";
import { lineOf } from "../../../feedback/tree.ts";
import { nameProblem } from "../../names.ts";
import { linesOf, textOf } from "../lines.ts";
import { type Program, type Rewrite, refuse, rewritten } from "./program.ts";

/** What a name at the top level stands for: something of the learner's, a helper, or a part of the language. */
export function topLevel({ ts, file, checker }: Program, name: string): TS.Symbol | undefined {
  const symbol = checker.resolveName(name, file, ts.SymbolFlags.Value, false);
  return symbol && checker.getExportSymbolOfSymbol(symbol);
}

/** Refuses a name that is not allowed for a function, or that is in use in any scope, where it could hide the function. */
export function requireFreeName(program: Program, name: string): void {
  const problem = nameProblem(name, []);
  if (problem) refuse(problem);
  const clash = program.names.find((one) => one.text === name && program.symbolOf(one)?.declarations);
  if (clash) refuse(`The name “${name}” is already in use on line ${lineOf(clash)}. Choose another.`);
  if (topLevel(program, name))
    refuse(`“${name}” already means something in this program. Choose another name.`);
}

/** Adds the rewrites that give a variable or a function a new name. A property that shared its name keeps the old one. */
export function addRenaming(
  program: Program,
  symbol: TS.Symbol | undefined,
  name: string,
  rewrites: Map<TS.Node, Rewrite>,
): void {
  const { ts } = program;
  for (const use of program.usesOf(symbol).filter(({ text }) => text !== name)) {
    rewrites.set(use, () => (ts.isShorthandPropertyAssignment(use.parent) ? `${use.text}: ${name}` : name));
  }
}

/** Examples are the function's tests, so they follow. All other comments are left as they are. */
function inExamples(code: string, old: string, name: string): string {
  const lines = linesOf(code);
  const call = new RegExp(`"[^"]*"|'[^']*'|(?<![\\w$.])${old}(?=\\s*\\()`, "g");
  let isExample = false;
  for (const line of lines) {
    const isComment = !line.code.trim() && /^\s*(?:\*|\/\*|\/\/)/.test(line.text);
    const starts = /@example|\bexamples?\s*:|\be\.g\./i.test(line.text);
    isExample = isComment && (starts || (isExample && new RegExp(`^[\\s*/-]*${old}\\(`).test(line.text)));
    if (isExample) line.text = line.text.replace(call, (found) => (found === old ? name : found));
  }
  return textOf(lines);
}

export function rename(program: Program, old: string, name: string): string {
  requireFreeName(program, name);
  const rewrites = new Map<TS.Node, Rewrite>();
  const symbol = topLevel(program, old);
  if (!symbol) refuse(`${old} is inside another function, so change its name in the code.`);
  addRenaming(program, symbol, name, rewrites);
  return inExamples(rewritten(program, rewrites), old, name);
}
