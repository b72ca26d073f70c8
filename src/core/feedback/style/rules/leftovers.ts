import type TypeScript from "typescript";
import { lineAt, lineOf, nodesIn } from "../../tree.ts";
import type { Reading, Rule } from "../types.ts";
import { byCount, listedNames, remarkAt } from "../wording.ts";

const NEVER_READ = [6133, 6196];
const ALL_NEVER_READ = [6198, 6199];
/** A remark names no more than these, and each takes a search of the file. */
const MOST_EXAMINED = 5;
const UNREACHABLE = 7027;
/** A call, a declaration or an assignment, with its semicolon. A step of a plan has none. */
const LINE_OF_CODE =
  /^\/\/\s*((const|let|var) \w+.*=.*;|[\w.]+\(.*\);|[\w.[\]]+ [-+]?= .*;|console\.log\(.*\))\s*$/;
/** That pattern backtracks, so a huge comment could hold up a review for hours. */
const LONGEST_LINE = 240;

function isNeeded({ ts, context, givenNames }: Reading, name: TypeScript.Identifier): boolean {
  const { parent } = name;
  if (name.text === context.functionName || name.text.startsWith("_")) return true;
  if (ts.isFunctionDeclaration(parent)) return givenNames.has(name.text);
  if (ts.isParameter(parent)) {
    // A caller that the learner did not write decides what is passed.
    const owner = parent.parent;
    return ts.isCallExpression(owner.parent) || givenNames.has(name.text);
  }
  return ts.isVariableDeclaration(parent) && ts.isForOfStatement(parent.parent.parent);
}

/** What else has to stay or go, for a program to work without this name. */
function careWith({ ts, nodes }: Reading, { parent, text }: TypeScript.Identifier): string[] {
  if (ts.isParameter(parent)) return ["When you delete a parameter, delete its value from every call too."];
  if (ts.isBindingElement(parent) && ts.isArrayBindingPattern(parent.parent))
    return ["When you delete a name between [ ], keep its comma."];
  if (!ts.isVariableDeclaration(parent)) return [];
  const changes = nodes.filter((node) => node !== parent.name && ts.isIdentifier(node) && node.text === text);
  const values = [parent, ...changes.map((change) => change.parent)];
  const calls = values.some((value) => nodesIn(value).some(ts.isCallExpression));
  const isFunction = parent.initializer && ts.isFunctionLike(parent.initializer);
  return [
    ...(changes.length > 0
      ? ["When you delete a variable, delete it wherever it is given a value too."]
      : []),
    ...(calls && !isFunction
      ? ["Keep any call that gives it a value, such as a question, if the program needs that call."]
      : []),
  ];
}

export const unusedCode: Rule = (reading) => {
  const { ts, nodes, suggestions, context } = reading;
  // A design declares what its stubs will use once they are written.
  if (context.kind === "design") return undefined;
  const spans = suggestions.filter(({ code }) => [...NEVER_READ, ...ALL_NEVER_READ].includes(code));
  const unused = nodes.filter(ts.isIdentifier).filter((name) => {
    const isDeclared = "name" in name.parent && name.parent.name === name;
    if (!isDeclared || ts.isPropertyAccessExpression(name.parent)) return false;
    const isGrey = spans.some(({ start, length }) => name.end > start && name.end <= start + length);
    return isGrey && !isNeeded(reading, name);
  });
  if (!unused[0]) return undefined;
  const names = unused.map(({ text }) => text);
  const advice = byCount(
    names,
    "is never used. Use it, or delete it.",
    "are never used. Use them, or delete them.",
  );
  const cares = new Set(unused.slice(0, MOST_EXAMINED).flatMap((name) => careWith(reading, name)));
  return { line: lineOf(unused[0]), text: [listedNames(names), advice, ...cares].join(" ") };
};

export const unreachableCode: Rule = ({ file, suggestions }) => {
  const lines = suggestions
    .filter(({ code }) => code === UNREACHABLE)
    .map(({ start }) => lineAt(file, start));
  return remarkAt(
    lines,
    "The program can never get to this line. If it should run, move it. If not, delete it.",
  );
};

export const commentedCode: Rule = ({ ts, file, context }) => {
  const gaps = nodesIn(file).flatMap((node) => (ts.isBlock(node) ? [node.statements.end] : [node.pos]));
  const lines = [...new Set(gaps)]
    .flatMap((gap) => ts.getLeadingCommentRanges(file.text, gap) ?? [])
    .filter(({ pos, end }) => {
      const comment = file.text.slice(pos, end);
      return (
        comment.length <= LONGEST_LINE && LINE_OF_CODE.test(comment) && !context.starter?.includes(comment)
      );
    })
    .map(({ pos }) => lineAt(file, pos))
    .sort((a, b) => a - b);
  return remarkAt(lines, "This comment is old code. Delete it, if you have finished with it.");
};

export const testCalls: Rule = ({ testCode, context }) => {
  const given = (context.isPractice && context.starter) || "";
  const lines = testCode.filter((call) => !given.includes(call.getText())).map(lineOf);
  return remarkAt(
    lines,
    "This looks like a test call. It is fine while you work. If the program does not need it, take it out before you hand in.",
  );
};
