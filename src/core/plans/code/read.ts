import { oneLine } from "../../base/words.ts";
import { isName } from "../names.ts";
import { blankStep, isType, type LearnerStep, MAX_STEPS, type Plan, SET_UP, type Variable } from "../plan.ts";
import { branchOf } from "../steps.ts";
import { ownLines } from "./comments.ts";
import { docAbove, readDoc, sentenceOf } from "./docs.ts";
import { blockAt, countUses, functionOn, isBlank, type Line, linesOf, outermostAround } from "./lines.ts";
import { outlineOf, type StepComment } from "./outline.ts";
import { noted, summaryOf } from "./wording.ts";

const DECLARATION = /^(?:let|const|var) (\w+) ?(?::([^=;]+))?(?:=([^;]*))?;?$/;
const LITERALS = { number: /^-?[\d.]+$/, string: /^""$/, boolean: /^(?:true|false)$/ };
const CALL = /(?<![\w$.]|\bfunction )[\w$]+(?= ?\()/g;
/** With its arguments taken out: `play()`, `total = play()` or `const total: number = play()`. */
const ONE_CALL = /^(?:(?:(?:const|let|var)\s+)?[\w$]+\s*(?::[^=;]+)?=\s*)?([\w$]+)\s*\(\);?$/;

/** The variable that a line declares, if it has one of a plan's types. */
function variableIn({ code }: Line): Variable | undefined {
  const [, name, written, value = ""] = DECLARATION.exec(oneLine(code)) ?? [];
  const type = written?.trim() ?? Object.entries(LITERALS).find(([, form]) => form.test(value.trim()))?.[0];
  return isName(name) && isType(type) ? { name, type } : undefined;
}

function withoutArguments(code: string): string {
  let depth = 0;
  return code.replace(/[()]|[^()]+/g, (piece) => {
    if (piece === ")") depth--;
    const kept = depth === 0 ? piece : "";
    if (piece === "(") depth++;
    return kept;
  });
}

/**
 * The top-level function that is declared right under the step's comment. Or else one that the step calls, if the call is all of
 * its code, or the function has its words or its smaller steps.
 */
function functionOf(
  lines: readonly Line[],
  headers: readonly (string | undefined)[],
  own: readonly Line[],
  branch: readonly StepComment[],
): string | undefined {
  const first = own.find((line) => line.code.trim() || isBlank(line));
  const declared = first && functionOn(first);
  if (first && isName(declared) && !outermostAround(lines, lines.indexOf(first))) return declared;
  const code = oneLine(own.map((line) => line.code).join(" "));
  const alone = ONE_CALL.exec(withoutArguments(code))?.[1];
  const [step, ...inner] = branch;
  const found = [...new Set(code.match(CALL))].filter(isName).find((name) => {
    const header = headers.indexOf(name);
    if (header < 0) return false;
    if (name === alone && inner.length === 0) return true;
    const body = blockAt(lines, header);
    if (body && inner.some(({ at }) => at >= body.start && at < body.end)) return true;
    return readDoc(lines, docAbove(lines, header)).text === summaryOf(step?.text ?? "");
  });
  return found ?? noted(own, "helper").find(isName);
}

/**
 * The plan that code holds, whatever was typed. A step's id is its place in the plan, from 1.
 * Code with no steps gives one blank step, and steps past `MAX_STEPS` are left out.
 */
export function planOf(code: string): Plan {
  const lines = linesOf(code.replaceAll("\r\n", "\n"));
  const outline = outlineOf(lines);
  const comments = outline.steps.slice(0, MAX_STEPS);
  const own = comments.map(({ at }) => ownLines(lines, at));
  const headers = lines.map(functionOn);
  const steps = comments.map((comment, index): LearnerStep => {
    const mine = own[index] ?? [];
    const functionName = functionOf(lines, headers, mine, branchOf(comments, comment));
    const step = { ...blankStep(index + 1, comment.depth), text: comment.text, ideas: noted(mine, "idea") };
    return functionName ? { ...step, functionName } : step;
  });
  if (steps.length === 0) steps.push(blankStep(1, 0));

  const declared = outline.setUp === undefined ? [] : ownLines(lines, outline.setUp);
  const variables = new Map(declared.flatMap((line) => variableIn(line) ?? []).map((one) => [one.name, one]));
  for (const [name, variable] of variables) {
    // A variable belongs to the step that notes it, or else to the first that uses it.
    const noter = own.findIndex((mine) => noted(mine, "variable").includes(name));
    const owner = noter >= 0 ? noter : own.findIndex((mine) => countUses(mine, name) > 0);
    steps[Math.max(0, owner)]?.variables.push(variable);
  }
  return { sentence: sentenceOf(lines), steps };
}

/** The line of each step's comment, from 1, by the ids of `planOf`. Step 0 has the id of `SET_UP`. */
export function stepLines(code: string): Map<number, number> {
  const { steps, setUp } = outlineOf(linesOf(code.replaceAll("\r\n", "\n")));
  const lines = new Map(steps.slice(0, MAX_STEPS).map(({ at }, index) => [index + 1, at + 1]));
  return setUp === undefined ? lines : lines.set(SET_UP.id, setUp + 1);
}
