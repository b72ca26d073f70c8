import type TypeScript from "typescript";
import { createProject, type Libs, type OpenProgram, PROGRAM_FILE } from "./project.ts";
import { type Formatted, format } from "./style/format.ts";
import { reviewStyle } from "./style/review.ts";
import type { StyleContext, StyleFinding } from "./style/types.ts";

/** Lines and columns count from 1, and the end is just past the last character. */
export interface TypeProblem {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
  message: string;
  /** TypeScript's number for this kind of error, or 0 when the file could not be checked. */
  code: number;
}

export interface TypeChecker {
  /** The problems in a program, from top to bottom. `declarations` declares the helpers that it may call. */
  typeErrors(source: string, declarations: string): TypeProblem[];
  /** What a marker would say of it. Straight after `typeErrors`, it shares that parse and check. */
  style(source: string, declarations: string, context: StyleContext): StyleFinding[];
  format(source: string): Formatted;
  open: OpenProgram;
}

const TOO_DEEP: TypeProblem = {
  line: 1,
  column: 1,
  endLine: 1,
  endColumn: 1,
  message: "This program is nested too deeply for its types to be checked.",
  code: 0,
};

export function createTypeChecker(ts: typeof TypeScript, libs: Libs): TypeChecker {
  let project = createProject(ts, libs);

  function toProblem({ file, start = 0, length = 0, messageText, code }: TypeScript.Diagnostic): TypeProblem {
    const placeOf = (offset: number): TypeScript.LineAndCharacter =>
      file?.getLineAndCharacterOfPosition(offset) ?? { line: 0, character: 0 };
    const from = placeOf(start);
    const to = placeOf(start + length);
    return {
      line: from.line + 1,
      column: from.character + 1,
      endLine: to.line + 1,
      endColumn: to.character + 1,
      message: ts.flattenDiagnosticMessageText(messageText, "\n"),
      code,
    };
  }

  function typeErrors(source: string, declarations: string): TypeProblem[] {
    try {
      const service = project(source, declarations);
      // The types of a file that does not parse are guesses, and their errors would bury the real one.
      const syntax = service.getSyntacticDiagnostics(PROGRAM_FILE);
      const found = syntax.length > 0 ? syntax : service.getSemanticDiagnostics(PROGRAM_FILE);
      return ts.sortAndDeduplicateDiagnostics<TypeScript.Diagnostic>(found).map(toProblem);
    } catch (error) {
      // A service that threw is left half updated, and must not see the next file.
      project = createProject(ts, libs);
      if (error instanceof RangeError) return [TOO_DEEP];
      throw error;
    }
  }

  function style(source: string, declarations: string, context: StyleContext): StyleFinding[] {
    try {
      return reviewStyle(ts, project(source, declarations), declarations, context);
    } catch (error) {
      project = createProject(ts, libs);
      if (error instanceof RangeError) return [];
      throw error;
    }
  }

  return {
    typeErrors,
    style,
    format: (source) => format(ts, project, source),
    open: (source, declarations) => project(source, declarations),
  };
}
