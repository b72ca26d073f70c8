import type * as Esbuild from "esbuild-wasm";
import pLimit from "p-limit";
import { instrument, Refusal, TooDeep } from "./instrument.ts";
import { isStackOverflow } from "./limits.ts";
import { sizeProblem, TOO_DEEP } from "./size.ts";
import type { Compile, Compiled, Instrument, Problem } from "./types.ts";

const OPTIONS: Esbuild.TransformOptions = {
  loader: "ts",
  target: "es2023",
  charset: "utf8",
  sourcemap: "external",
  sourcesContent: false,
  logLevel: "silent",
};

/** Only a file's first line may be one, and a program is wrapped in a function. */
const SHEBANG = /^#!/;

function syntaxProblem(error: unknown): Problem {
  if (error instanceof Refusal) return error.problem;
  // Which of the two comes first depends on the host, so they say the same, and name no line.
  if (error instanceof TooDeep || isStackOverflow(error)) return TOO_DEEP;
  const first = (error as Partial<Esbuild.TransformFailure>).errors?.[0];
  if (!first?.location) throw error;
  const { line, column, lineText } = first.location;
  // esbuild counts columns in bytes.
  const before = new TextDecoder().decode(new TextEncoder().encode(lineText).subarray(0, column));
  return { kind: "syntax", message: first.text, line, column: before.length + 1 };
}

/**
 * TypeScript to a `Program`. Types are dropped, not checked. `esbuild` is its browser build, already
 * initialised in this thread from `wasmModule`.
 */
export function createCompiler(esbuild: typeof Esbuild, wasmModule: WebAssembly.Module): Compile {
  async function compile(source: string, finish: Instrument): Promise<Compiled> {
    const tooLarge = sizeProblem(source);
    if (tooLarge) return { ok: false, problem: tooLarge };
    try {
      const { code, map } = await esbuild.transform(source.replace(SHEBANG, "//"), OPTIONS);
      return { ok: true, program: finish(code, map) };
    } catch (error) {
      if (isStackOverflow(error)) {
        // esbuild does not survive one.
        await esbuild.stop();
        await esbuild.initialize({ wasmModule, worker: false });
      }
      return { ok: false, problem: syntaxProblem(error) };
    }
  }

  // One file at a time, so that a restart never catches another file half-way.
  const oneAtATime = pLimit(1);
  return (source, finish = instrument) => oneAtATime(compile, source, finish);
}
