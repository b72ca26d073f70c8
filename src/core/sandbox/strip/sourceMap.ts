/** An error's position must not depend on the compiler, so this map has entries only where esbuild's has them. */
import { encodedMappings, type SourceMapSegment, TraceMap } from "@jridgewell/trace-mapping";
import type { AnyNode } from "acorn";
import { full } from "acorn-walk";
import type { JavaScript } from "./erase.ts";

const ENDS_IN_BRACKET = /^((Call|New|Array|Object)Expression|(Array|Object)Pattern|(Block|Switch)Statement)$/;

/** The offsets of a node that esbuild maps: its start, a property's name, and a closing bracket. */
function landmarksOf(node: AnyNode): number[] {
  if (node.type === "MemberExpression")
    return [node.start, node.computed ? node.end - 1 : node.property.start];
  return ENDS_IN_BRACKET.test(node.type) ? [node.start, node.end - 1] : [node.start];
}

/** Each token maps to the last landmark at or before it. In `secret[0]`, an error at the `[` points at `secret`. */
export function sourceMapOf({ tree, tokens }: JavaScript): string {
  const landmarks = new Set<number>();
  full(tree, (node) => {
    for (const offset of landmarksOf(node)) landmarks.add(offset);
  });
  // esbuild takes text on its own at the top of a file for a directive, such as "use strict", and does not map it.
  for (const statement of tree.body) if ("directive" in statement) landmarks.delete(statement.start);
  const mappings: SourceMapSegment[][] = [];
  let origin = { line: 1, column: 0 };
  for (const { start, loc } of tokens) {
    if (!loc) continue;
    if (landmarks.has(start)) origin = loc.start;
    while (mappings.length < loc.start.line) mappings.push([]);
    mappings.at(-1)?.push([loc.start.column, 0, origin.line - 1, origin.column]);
  }
  const map = { version: 3 as const, sources: [""], names: [] };
  return JSON.stringify({ ...map, mappings: encodedMappings(new TraceMap({ ...map, mappings })) });
}
