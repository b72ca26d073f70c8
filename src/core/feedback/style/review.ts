import type TypeScript from "typescript";
import { PROGRAM_FILE } from "../project.ts";
import { nodesIn } from "../tree.ts";
import { GUIDE, RULE_IDS, type RuleId } from "./guide.ts";
import { looseEquality, missingComment, noVar } from "./rules/habits.ts";
import { indentation } from "./rules/indentation.ts";
import { commentedCode, testCalls, unreachableCode, unusedCode } from "./rules/leftovers.ts";
import { unclearName } from "./rules/names.ts";
import { magicNumber } from "./rules/numbers.ts";
import { repeatedCode } from "./rules/repeats.ts";
import { deepNesting, longFunction } from "./rules/size.ts";
import { testCodeIn } from "./testCode.ts";
import type { Reading, Rule, StyleContext, StyleFinding } from "./types.ts";

const RULES: Record<RuleId, Rule> = {
  "unclear-name": unclearName,
  "magic-number": magicNumber,
  "missing-comment": missingComment,
  indentation,
  "repeated-code": repeatedCode,
  "long-function": longFunction,
  "deep-nesting": deepNesting,
  "no-var": noVar,
  "loose-equality": looseEquality,
  "unused-code": unusedCode,
  "unreachable-code": unreachableCode,
  "commented-code": commentedCode,
  "test-calls": testCalls,
};

function namesIn(ts: typeof TypeScript, source: string): Set<string> {
  const nodes = nodesIn(ts.createSourceFile("given.ts", source, ts.ScriptTarget.Latest));
  return new Set(nodes.filter(ts.isIdentifier).map(({ text }) => text));
}

/** The style of the program that is open in `service`: at most one finding a rule, and none if it does not parse. */
export function reviewStyle(
  ts: typeof TypeScript,
  service: TypeScript.LanguageService,
  declarations: string,
  context: StyleContext,
): StyleFinding[] {
  const program = service.getProgram();
  const file = program?.getSourceFile(PROGRAM_FILE);
  if (!program || !file || program.getSyntacticDiagnostics(file).length > 0) return [];
  const checker = program.getTypeChecker();
  const testCode = testCodeIn(ts, file, context.functionName);
  const reading: Reading = {
    ts,
    file,
    checker,
    context,
    testCode,
    nodes: nodesIn(file, new Set(testCode)),
    suggestions: service.getSuggestionDiagnostics(PROGRAM_FILE),
    hasTypeErrors: program.getSemanticDiagnostics(file).length > 0,
    givenNames: namesIn(ts, `${declarations}\n${context.starter ?? ""}`),
  };
  return RULE_IDS.flatMap((rule): StyleFinding[] => {
    const remark = RULES[rule](reading);
    return remark ? [{ rule, line: remark.line, message: `${remark.text} ${GUIDE[rule].reason}` }] : [];
  }).sort((a, b) => a.line - b.line);
}
