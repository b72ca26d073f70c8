import type TypeScript from "typescript";
import { functionsOf, lineOf } from "../../tree.ts";
import { kindAt, textOf } from "../../types/site.ts";
import type { Reading, Rule } from "../types.ts";
import { byCount, listedNames, remarkAt } from "../wording.ts";

/** The names that are made with `var`, and are made twice or used where a `let` would not reach. */
function leakingFrom({ ts, nodes, checker }: Reading, lists: TypeScript.VariableDeclarationList[]): string[] {
  const homes = new Map<TypeScript.Symbol | undefined, { from: number; to: number }>();
  for (const list of lists) {
    const { end } = ts.isVariableStatement(list.parent) ? list.parent.parent : list.parent;
    for (const { name } of list.declarations)
      homes.set(checker.getSymbolAtLocation(name), { from: list.pos, to: end });
  }
  homes.delete(undefined);
  const leaks = (name: TypeScript.Identifier): boolean => {
    const symbol = checker.getSymbolAtLocation(name);
    const home = homes.get(symbol);
    return (
      home !== undefined && (name.pos < home.from || name.end > home.to || symbol?.declarations?.length !== 1)
    );
  };
  return nodes
    .filter(ts.isIdentifier)
    .filter(leaks)
    .map(({ text }) => text);
}

export const noVar: Rule = (reading) => {
  const { ts, nodes } = reading;
  const lists = nodes
    .filter(ts.isVariableDeclarationList)
    .filter(({ flags }) => !(flags & ts.NodeFlags.BlockScoped));
  const leaking = lists.length > 0 ? leakingFrom(reading, lists) : [];
  const first = `Make ${listedNames(leaking)} only once, above every use, and outside any braces that it is needed after. Then use`;
  return remarkAt(
    lists.map(lineOf),
    `${leaking.length > 0 ? first : "Use"} \`let\` in place of \`var\`, or \`const\` for a value that never changes.`,
  );
};

/** What must be done before this comparison can be strict, because it counts on a conversion. */
function beforeStrict(reading: Reading, { left, right }: TypeScript.BinaryExpression): string[] {
  const kinds = [left, right].map((side) => kindAt(reading, side));
  const [text, empty] = [[left, right][kinds.indexOf("text")], [left, right][kinds.indexOf("nothing")]];
  if (text && kinds.includes("a number"))
    return [`turn the text into a number, with \`Number(${textOf(text)})\``];
  if (empty)
    return [`check whether the missing value is \`undefined\` or \`null\`, and compare with that one`];
  const [kind, other] = new Set(kinds.map((one) => one.replace(/ or nothing$/, "")));
  return other || kind?.endsWith("any") ? ["make sure that both sides have the same type"] : [];
}

export const looseEquality: Rule = (reading) => {
  const { ts, nodes, hasTypeErrors } = reading;
  const tests = nodes
    .filter(ts.isBinaryExpression)
    .filter((test) => /^[!=]=$/.test(test.operatorToken.getText()));
  const signs = tests.map(({ operatorToken }) => operatorToken).sort((a, b) => a.pos - b.pos);
  const swaps = [
    ...new Set(signs.map((sign) => `\`${sign.getText()}=\` in place of \`${sign.getText()}\``)),
  ].join(", and ");
  const [step, another] = new Set(tests.flatMap((test) => beforeStrict(reading, test)));
  // With a type error, a value may not be of the type that it is marked with.
  const first = another || (!step && hasTypeErrors) ? "make sure that both sides have the same type" : step;
  return remarkAt(signs.map(lineOf), first ? `First ${first}. Then use ${swaps}.` : `Use ${swaps}.`);
};

export const missingComment: Rule = ({ ts, file }) => {
  const hasCommentAt = (offset: number): boolean =>
    [...(ts.getLeadingCommentRanges(file.text, offset) ?? [])].some(({ pos, end }) =>
      /\p{L}/u.test(file.text.slice(pos, end)),
    );
  const bare = functionsOf(ts, file).filter(({ name, statement, body }) => {
    // Python puts the comment just inside the function, which serves a reader as well.
    const inside = ts.isBlock(body) ? body.statements.pos : body.pos;
    const isDescribed = hasCommentAt(statement.pos) || hasCommentAt(inside);
    return name !== "main" && !isDescribed && !ts.getTrailingCommentRanges(file.text, inside);
  });
  if (!bare[0]) return undefined;
  const names = bare.map(({ name }) => name);
  const advice = byCount(names, "has no comment. Above it,", "have no comments. Above each,");
  return { line: lineOf(bare[0].statement), text: `${listedNames(names)} ${advice} say what it does.` };
};
