import { dirname, join } from "node:path";
import { expect } from "vitest";
import { createTypeChecker } from "../../../../src/core/feedback/typeChecker.ts";
import { createRefactorer } from "../../../../src/core/plans/code/functions/refactorer.ts";
import type { Header } from "../../../../src/core/plans/code/functions/types.ts";
import { planOf } from "../../../../src/core/plans/code/read.ts";
import { loadTypeScript } from "../../../../src/node/typeScript.ts";

export const { ts } = loadTypeScript();
export const checker = createTypeChecker(ts, (name) =>
  ts.sys.readFile(join(dirname(ts.getDefaultLibFilePath({})), name)),
);
export const refactorer = createRefactorer(ts, checker);
export const DECLARATIONS = "declare function randomInt(min: number, max: number): number;";

/** The step whose words start with "This". */
export function target(code: string, declarations = DECLARATIONS) {
  const step = planOf(code).steps.find(({ text }) => text.startsWith("This"));
  if (!step) throw new Error(`No step starts with "This":\n${code}`);
  return { code, declarations, step: step.id };
}

export const inMain = (body: string) => `function main(): void {\n${body}\n}\n\nmain();\n`;
export const flat = (code: string) => code.replace(/\s+/g, " ");

export function withHeader(code: string, change: Partial<Header>) {
  const header = refactorer.headerOf(target(code));
  if (!header) throw new Error(`There is no header in:\n${code}`);
  return refactorer.setHeader(target(code), { ...header, ...change });
}

export function expectRefused(
  result: { code: string; remarks: string[]; isRefused: boolean },
  code: string,
  reason: string,
) {
  expect(result).toEqual({ code, remarks: [expect.stringContaining(reason)], isRefused: true });
}
