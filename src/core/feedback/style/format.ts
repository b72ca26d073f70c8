import type TypeScript from "typescript";
import { type OpenProgram, PROGRAM_FILE } from "../project.ts";
import { lineAt } from "../tree.ts";

export type Formatted = { ok: true; source: string } | { ok: false; line: number };

/** Mends indentation and spacing, and nothing else. Code that does not parse gives the line of its first error. */
export function format(ts: typeof TypeScript, open: OpenProgram, source: string): Formatted {
  const service = open(source, "");
  const [error] = service.getSyntacticDiagnostics(PROGRAM_FILE);
  if (error) return { ok: false, line: lineAt(error.file, error.start) };
  const settings = { ...ts.getDefaultFormatCodeSettings("\n"), indentSize: 2, tabSize: 2 };
  const edits = service.getFormattingEditsForDocument(PROGRAM_FILE, settings);
  let [formatted, copiedTo] = ["", 0];
  for (const { span, newText } of edits) {
    formatted += source.slice(copiedTo, span.start) + newText;
    copiedTo = span.start + span.length;
  }
  return { ok: true, source: formatted + source.slice(copiedTo) };
}
