/** The causes that an exercise's author has written, and the code that a program must hold to be told one. */
import { quickHash } from "../../base/hash.ts";
import { isFunction } from "../../sandbox/syntax.ts";
import { hasPattern } from "./pattern.ts";
import { type Shape, shapeOf } from "./shape.ts";
import type { Source, Variable } from "./source.ts";

/** Students get this, so the code of a `wrong/` program is in it only as hashes. */
export interface MistakenCode {
  /** The whole program, but for its names and layout. */
  program: string;
  /** The statements that hold the mistake. A program must have them all, unless there are patterns. */
  statements: string[];
  /** The author's patterns. A program must have one of `when`, and none of `unless`. */
  when: string[];
  unless: string[];
}

/** A `wrong/` program that names its cause. */
export interface KnownMistake {
  fingerprint: string;
  cause: string;
  /** The packs of release 1 lack it, and their causes are not said. */
  code?: MistakenCode;
}

function programHash({ code, tokens, variables }: Source): string {
  const numbers = new Map(
    variables.flatMap(({ id, uses }, index) => [id, ...uses].map(({ start }) => [start, index])),
  );
  const words = tokens.map(
    ({ start, end }) => numbers.get(start) ?? code.slice(start, end).replace(/^'(.*)'$/, '"$1"'),
  );
  return quickHash(JSON.stringify(words.filter((word) => word !== ";")));
}

/**
 * A hash of each statement, with the loops and ifs that it is in. A variable is known by how it is made, which tells
 * `guess < secret` from `secret < guess` whatever the two are called.
 */
function statementsOf({ tree, variableOf }: Source): string[] {
  function written({ kind, parts, variable }: Shape, name: (variable: Variable) => string): string {
    if (variable) return name(variable);
    // The words of a question are the learner's own.
    if (parts[0]?.kind === "prompt") return "prompt()";
    return `${kind}(${parts.map((part) => (part.kind === "block" ? "" : written(part, name)))})`;
  }

  function origin({ id, declaration, value }: Variable): string {
    if (value) return isFunction(value) ? "function" : written(shapeOf(value, variableOf), () => "variable");
    return isFunction(declaration) ? `parameter ${declaration.params.indexOf(id)}` : "variable";
  }

  function hashesIn({ kind, parts }: Shape, place: string): string[] {
    if (kind !== "block") {
      const isBranch = kind === "loop" || kind === "if";
      return parts.flatMap((part, index) => hashesIn(part, isBranch ? `${place}${kind}${index}` : place));
    }
    return parts.flatMap((statement) => {
      const seen: Variable[] = [];
      const text = written(statement, (variable) => {
        if (!seen.includes(variable)) seen.push(variable);
        return `${seen.indexOf(variable)}<${origin(variable)}>`;
      });
      // A function's header is not the place of a mistake, and neither is a constant, whose value is read where it is used.
      const isName = /^(FunctionDeclaration|=\(([^()]*)\(\),\2\(\)\)$)/.test(text);
      return [...(isName ? [] : [quickHash(place + text)]), ...hashesIn(statement, place)];
    });
  }
  return hashesIn(shapeOf(tree, variableOf), "");
}

/** The mistake is in the statements that the solution lacks. If something is left out as well, it may be in any. */
export function mistakenCode(
  wrong: Source,
  solution: Source | undefined,
): Pick<MistakenCode, "program" | "statements"> {
  const [all, right] = [statementsOf(wrong), solution ? statementsOf(solution) : []];
  const own = all.filter((statement) => !right.includes(statement));
  const statements = own.length > 0 && all.length < right.length ? all : own;
  return { program: programHash(wrong), statements: [...new Set(statements)] };
}

export function holdsCode(source: Source, { statements, when, unless }: MistakenCode): boolean {
  // A learner's own function of a helper's name may do the helper's job, so it counts for `unless`.
  const variableOf: Source["variableOf"] = (node) => {
    const variable = source.variableOf(node);
    return variable?.value && isFunction(variable.value) ? undefined : variable;
  };
  if (unless.some((pattern) => hasPattern({ ...source, variableOf }, pattern))) return false;
  if (when.length > 0) return when.some((pattern) => hasPattern(source, pattern));
  const own = statements.length > 0 && statementsOf(source);
  return own && statements.every((statement) => own.includes(statement));
}

/** The cause of the very same program, or else of the one known mistake that fails alike and whose code is there. */
export function knownCause(
  source: Source,
  fingerprint: string,
  known: readonly KnownMistake[],
): string | undefined {
  const program = programHash(source);
  const same = known.find(({ code }) => code?.program === program);
  if (same) return same.cause;
  const alike = known.filter(
    (one) => one.fingerprint === fingerprint && one.code && holdsCode(source, one.code),
  );
  const [cause, rival] = new Set(alike.map(({ cause }) => cause));
  return rival ? undefined : cause;
}
