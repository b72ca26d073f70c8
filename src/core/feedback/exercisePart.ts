/** One file may hold several exercises. Each is marked on its part alone, so that no slip costs marks twice. */
import type TypeScript from "typescript";
import { spend } from "./meter.ts";
import { nodesIn } from "./tree.ts";

type Statement = TypeScript.Statement;

/** A name may be declared many times, so there may be far more uses than statements, and each is kept twice. */
const STEPS_FOR_A_USE = 10;

export interface ExercisePart {
  /** The file, with the other exercises' code blanked. Every line keeps its number. */
  source: string;
  /** The other exercises' functions that it no longer declares. */
  removed: string[];
}

function namesDeclaredBy(ts: typeof TypeScript, statement: Statement): string[] {
  const declarations = ts.isVariableStatement(statement)
    ? nodesIn(statement.declarationList).filter(
        (node) => node.parent === statement.declarationList || ts.isBindingElement(node),
      )
    : [statement];
  return declarations.flatMap((declaration) => {
    const name = ts.getNameOfDeclaration(declaration as TypeScript.Declaration);
    return name && ts.isIdentifier(name) ? [name.text] : [];
  });
}

/**
 * Leaves out the functions named in `others`, and whatever serves only them: their constants, their helpers and
 * the code that tries them out. With no `functionName` the exercise is the whole program, which keeps its top level.
 */
export function exercisePart(
  ts: typeof TypeScript,
  source: string,
  functionName: string | undefined,
  others: readonly string[],
): ExercisePart {
  const whole = { source, removed: [] };
  if (!others.some((name) => source.includes(name))) return whole;
  const { statements } = ts.createSourceFile("work.ts", source, ts.ScriptTarget.Latest, true);
  const declarers = new Map<string, Statement[]>();
  for (const statement of statements)
    for (const name of namesDeclaredBy(ts, statement))
      if (!declarers.get(name)?.push(statement)) declarers.set(name, [statement]);
  const declaring = (names: readonly string[]): Statement[] =>
    [...new Set(names)].flatMap((name) => declarers.get(name) ?? []);
  const target = new Set(declaring(functionName ? [functionName] : []));
  const foreign = new Set(declaring(others).filter((statement) => !target.has(statement)));
  if (foreign.size === 0) return whole;

  const uses = new Map<Statement, Statement[]>();
  const usedBy = new Map<Statement, Statement[]>(statements.map((statement) => [statement, []]));
  for (const statement of statements) {
    const identifiers = nodesIn(statement).filter(ts.isIdentifier);
    const used = declaring(identifiers.map(({ text }) => text));
    spend(ts, used.length * STEPS_FOR_A_USE);
    uses.set(statement, used);
    for (const one of used) usedBy.get(one)?.push(statement);
  }
  function reach(from: Iterable<Statement>, links: typeof uses, barred: Set<Statement>): Set<Statement> {
    const reached = new Set(from);
    for (const statement of reached)
      for (const next of links.get(statement) ?? []) if (!barred.has(next)) reached.add(next);
    return reached;
  }

  const theirs = reach(functionName ? reach(foreign, usedBy, target) : foreign, uses, target);
  const needed = reach(
    statements.filter((statement) => !theirs.has(statement)),
    uses,
    foreign,
  );
  const parts = statements.map((statement) => {
    const text = source.slice(statement.pos, statement.end);
    return needed.has(statement) ? text : text.replace(/[^\r\n]/g, "");
  });
  return {
    source: parts.join("") + source.slice(statements.end),
    removed: others.filter((name) => declaring([name]).some((statement) => !needed.has(statement))),
  };
}
