import { functionsOf, lineOf } from "../tree.ts";
import type { Rule } from "../types.ts";
import { byCount, listedNames, remarkAt } from "../wording.ts";

export const noVar: Rule = ({ ts, nodes }) => {
  const lines = nodes
    .filter((node) => ts.isVariableDeclarationList(node) && !(node.flags & ts.NodeFlags.BlockScoped))
    .map(lineOf);
  return remarkAt(lines, "Use `const` or `let` in place of `var`.");
};

export const looseEquality: Rule = ({ ts, nodes }) => {
  const { EqualsEqualsToken, ExclamationEqualsToken } = ts.SyntaxKind;
  const signs = nodes.filter(({ kind }) => kind === EqualsEqualsToken || kind === ExclamationEqualsToken);
  const swaps = new Set(signs.map((sign) => `\`${sign.getText()}=\` in place of \`${sign.getText()}\``));
  return remarkAt(signs.map(lineOf), `Use ${[...swaps].join(", and ")}.`);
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
