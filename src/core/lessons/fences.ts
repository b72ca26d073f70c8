import type { MdastNode } from "satteri";
import { z } from "zod";

/** A `ts` fence of a lesson: a whole program. */
export interface Fence {
  /** Where it opens, as `file:line`. */
  location: string;
  source: string;
  /** Exercises whose functions are in scope. */
  uses: string[];
  /** What the tests type at its prompts. */
  answers: string[];
  /** It is meant to stop with an error. */
  fails: boolean;
  /** The `output` fence that follows it. */
  output?: { location: string; text: string };
}

const OPTION = /([^\s=]+)(?:="([^"]*)")?/g;
const optionsSchema = z.strictObject({
  uses: z.string().optional(),
  answers: z.string().optional(),
  fails: z.literal(true).optional(),
});

export function locationOf(node: Readonly<MdastNode>, file: string): string {
  return `${file}:${node.position?.start.line ?? 1}`;
}

export function isFence<Lang extends string>(
  node: MdastNode | undefined,
  lang: Lang,
): node is Extract<MdastNode, { type: "code" }> & { lang: Lang } {
  return node?.type === "code" && node.lang === lang;
}

/** The `ts` fence at `index` among its siblings, if there is one. */
export function fenceAt(siblings: readonly MdastNode[], index: number, file: string): Fence | undefined {
  const [previous, node, next] = [siblings[index - 1], siblings[index], siblings[index + 1]];
  if (isFence(node, "output") && !isFence(previous, "ts")) {
    throw new Error(
      `${locationOf(node, file)}: an output fence must come right after a ts fence, or nothing checks it.`,
    );
  }
  if (isFence(node, "typescript")) {
    throw new Error(`${locationOf(node, file)}: mark this fence ts, so that it runs and is tested.`);
  }
  if (!isFence(node, "ts")) return undefined;

  const location = locationOf(node, file);
  const written = [...(node.meta ?? "").matchAll(OPTION)].map(([, name, value]) => [name, value ?? true]);
  const options = optionsSchema.safeParse(Object.fromEntries(written)).data;
  if (!options) {
    throw new Error(
      `${location}: a ts fence takes uses="…", answers="…" and fails, but this has ${node.meta}`,
    );
  }
  return {
    location,
    source: node.value,
    uses: options.uses?.match(/[^\s,|]+/g) ?? [],
    answers: options.answers?.split("|") ?? [],
    fails: options.fails ?? false,
    output: isFence(next, "output") ? { location: locationOf(next, file), text: next.value } : undefined,
  };
}

/** Reads the `fences` prop that `fencesPlugin` gives a component. */
export function parseFences(prop: string | undefined): Fence[] {
  return JSON.parse(prop ?? "[]");
}
