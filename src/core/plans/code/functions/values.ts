import type TS from "typescript";
import { isType, TYPES } from "../../plan.ts";
import type { Followed } from "../follow.ts";
import { type Program, typeText } from "./program.ts";
import type { Parameter } from "./types.ts";

// Values that stand in until the learner has real ones.

export function firstValue(type: string): string | undefined {
  if (isType(type)) return TYPES[type].first;
  if (/^[\w$]+(?:\[\])+$|^Array<.*>$/.test(type)) return "[]";
  const choices = type.split("|").map((choice) => choice.trim());
  const literal = choices.find((choice) => /^(?:"[^"]*"|'[^']*'|\d+|undefined|null)$/.test(choice));
  return literal ?? (choices.length > 1 ? firstValue(choices[0] ?? "") : undefined);
}

/** The variable of this name that has been declared by the time that the code reaches `offset`. */
export function variableAt(
  { ts, file, checker }: Program,
  offset: number,
  name: string,
): TS.Symbol | undefined {
  const around = (node: TS.Node): TS.Node =>
    node.forEachChild((child) =>
      child.getStart() < offset && offset < child.end ? around(child) : undefined,
    ) ?? node;
  const symbol = checker.resolveName(name, around(file), ts.SymbolFlags.Variable, true);
  const declaration = symbol?.valueDeclaration;
  return declaration?.getSourceFile() === file && declaration.end <= offset ? symbol : undefined;
}

export function hasType(program: Program, symbol: TS.Symbol, type: string): boolean {
  const text = typeText(program, program.checker.getTypeOfSymbol(symbol));
  return text === undefined || text.replaceAll(" ", "") === type.replaceAll(" ", "");
}

/** What a call at `offset` gives for a parameter: the variable of that name, or else a stand-in. */
export function argumentFor(
  program: Program,
  offset: number,
  callee: string,
  { name, type }: Parameter,
): Followed {
  const variable = variableAt(program, offset, name);
  if (variable && hasType(program, variable, type)) return { code: name, remarks: [] };
  const code = firstValue(type);
  if (code)
    return {
      code,
      remarks: [`For now, ${callee} is called with ${code} as its ${name}. Put the real value in the call.`],
    };
  return { code: name, remarks: [`The call of ${callee} needs a value for ${name}. Put one in the call.`] };
}
