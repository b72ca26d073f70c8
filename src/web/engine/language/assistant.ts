import type TypeScript from "typescript";
import { isLibFile, PROGRAM_FILE } from "../../../core/feedback/project.ts";
import type { TypeChecker } from "../../../core/feedback/typeChecker.ts";

/** A position in a program. */
export interface Cursor {
  source: string;
  declarations: string;
  offset: number;
}

export interface Completion {
  name: string;
  /** TypeScript's word for it, such as `function` or `keyword`. */
  kind: string;
  sortText: string;
}

export interface Explanation {
  code: string;
  /** Markdown. */
  documentation: string;
}

export interface Signature extends Explanation {
  parameters: Explanation[];
}

export interface Assistant {
  completions(cursor: Cursor): Completion[];
  explainCompletion(cursor: Cursor, name: string): Explanation | undefined;
  hover(cursor: Cursor): (Explanation & TypeScript.TextSpan) | undefined;
  signatureHelp(
    cursor: Cursor,
  ): { signatures: Signature[]; activeSignature: number; activeParameter: number } | undefined;
}

/** The keywords and built-in names that are offered. The others still work when typed. */
const EVERYDAY_WORDS = new Set(
  `Array Boolean Date Error Infinity JSON Map Math NaN Number Object Set String isNaN parseFloat parseInt
  boolean break case catch const continue default do else false for function if interface let new null number
  of return string switch throw true try type typeof undefined void while`.split(/\s+/),
);

function isWorthOffering(entry: TypeScript.CompletionEntry, isMember: boolean): boolean {
  if (entry.kind === "warning" || entry.kindModifiers?.includes("deprecated")) return false;
  if (isMember || EVERYDAY_WORDS.has(entry.name)) return true;
  return entry.symbol?.declarations?.some((node) => !isLibFile(node.getSourceFile())) ?? false;
}

function textOf(parts: readonly TypeScript.SymbolDisplayPart[] = []): string {
  return parts.map((part) => part.text).join("");
}

function explain(about: Pick<TypeScript.QuickInfo, "displayParts" | "documentation">): Explanation {
  return { code: textOf(about.displayParts), documentation: textOf(about.documentation) };
}

function toSignature(item: TypeScript.SignatureHelpItem): Signature {
  const parameters = item.parameters.map(explain);
  const list = parameters.map(({ code }) => code).join(textOf(item.separatorDisplayParts));
  return {
    code: textOf(item.prefixDisplayParts) + list + textOf(item.suffixDisplayParts),
    documentation: textOf(item.documentation),
    parameters,
  };
}

/** Answers an editor's questions with plain data that can leave a worker. */
export function createAssistant({ withinLimits }: TypeChecker): Assistant {
  function ask<Answer>(
    { source, declarations }: Cursor,
    question: (service: TypeScript.LanguageService) => Answer,
  ): Answer | undefined {
    return withinLimits((open) => question(open(source, declarations)));
  }

  return {
    completions(cursor) {
      const found = ask(cursor, (service) =>
        service.getCompletionsAtPosition(PROGRAM_FILE, cursor.offset, { includeSymbol: true }),
      );
      if (!found) return [];
      return found.entries
        .filter((entry) => isWorthOffering(entry, found.isMemberCompletion))
        .map(({ name, kind, sortText }) => ({ name, kind, sortText }));
    },

    explainCompletion(cursor, name) {
      const details = ask(cursor, (service) =>
        service.getCompletionEntryDetails(PROGRAM_FILE, cursor.offset, name, {}, undefined, {}, undefined),
      );
      return details && explain(details);
    },

    hover(cursor) {
      const info = ask(cursor, (service) => service.getQuickInfoAtPosition(PROGRAM_FILE, cursor.offset));
      return info && { ...explain(info), ...info.textSpan };
    },

    signatureHelp(cursor) {
      const help = ask(cursor, (service) =>
        service.getSignatureHelpItems(PROGRAM_FILE, cursor.offset, undefined),
      );
      if (!help) return undefined;
      return {
        signatures: help.items.map(toSignature),
        activeSignature: help.selectedItemIndex,
        activeParameter: help.argumentIndex,
      };
    },
  };
}
