import ts from "typescript";
import { claimsIn, withoutClaims } from "../../src/core/plans/design/claims.ts";
import { declaredIn } from "../../src/core/plans/design/functions.ts";
import type { Mutant } from "./mutants.ts";

/**
 * Every design that lacks one thing that `source` has: a step's rules, a comment, a function's examples, a stand-in
 * result, or the calls of a function. What its code computes is the game's business, so that is left alone.
 */
export function designMutantsOf(source: string): Mutant[] {
  const file = ts.createSourceFile("solution.ts", source, ts.ScriptTarget.Latest, true);
  const unclaimed = (source.match(/\/\/.*/g) ?? [])
    .filter((comment) => claimsIn(comment).length > 0)
    .map((comment) => ({
      name: `${comment} → no rules`,
      source: source.replace(comment, () => withoutClaims(comment)),
    }));

  const lacking = declaredIn(ts, file).flatMap(({ name, statement, node, body }): Mutant[] => {
    const [start, end] = [statement.pos, statement.getStart()];
    const above = source.slice(start, end);
    const withAbove = (text: string): string => source.slice(0, start) + text + source.slice(end);
    const examples = above.match(/@example.*?(?=\*\/|$)/gm) ?? [];
    const hasResult = node.type !== undefined && node.type.kind !== ts.SyntaxKind.VoidKeyword;
    const calls = new RegExp(`(?<!function |@example )\\b${name}\\(`, "g");
    const changes = {
      "no comment": withAbove(`\n/** ${examples.join("\n")} */\n`),
      "never called": source.replace(calls, "((..._: unknown[]) => undefined as never)("),
      ...(hasResult && {
        "no examples": withAbove(above.replace(/@example.*?(?=\*\/|$)/gm, "")),
        "no result": `${source.slice(0, body.getStart())}{}${source.slice(body.end)}`,
      }),
    };
    return Object.entries(changes).map(([change, mutated]) => ({
      name: `${name} → ${change}`,
      source: mutated,
    }));
  });
  return [...unclaimed, ...lacking];
}
