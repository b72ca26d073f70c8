import {
  encodedMappings,
  LEAST_UPPER_BOUND,
  originalPositionFor,
  type SourceMapSegment,
  TraceMap,
  traceSegment,
} from "@jridgewell/trace-mapping";
import type { Identifier, Node, Position, SourceLocation } from "acorn";
import MagicString from "magic-string";
import { defined } from "../base/defined.ts";

type Point = Pick<Position, "line" | "column">;

export const locationOf = ({ loc }: Node): SourceLocation => defined(loc, "a node's location");

/** Edits to a compiler's JavaScript that keep track of where each piece was in the TypeScript. */
export class Rewrite {
  readonly #text: MagicString;
  readonly #toTypeScript: TraceMap;

  constructor(code: string, map: string) {
    this.#text = new MagicString(code);
    this.#toTypeScript = new TraceMap(map);
  }

  /** The TypeScript line and column, from 1, of a point in the JavaScript. */
  positionAt(point: Point): Point {
    let found = originalPositionFor(this.#toTypeScript, point);
    if (found.line === null)
      found = originalPositionFor(this.#toTypeScript, { ...point, bias: LEAST_UPPER_BOUND });
    return { line: found.line ?? 1, column: (found.column ?? 0) + 1 };
  }

  positionOf(node: Node): Point {
    return this.positionAt(locationOf(node).start);
  }

  startsWith(node: Node, text: string): boolean {
    return this.#text.original.startsWith(text, node.start);
  }

  /** esbuild renames a `guess` that shadows another to `guess2`. The learner must never see that. */
  originalName(node: Identifier): string {
    if (!/\d$/.test(node.name)) return node.name;
    const { name } = originalPositionFor(this.#toTypeScript, locationOf(node).start);
    return name && node.name.startsWith(name) ? name : node.name;
  }

  restoreName(node: Identifier): void {
    const name = this.originalName(node);
    if (name !== node.name) this.#text.update(node.start, node.end, name);
  }

  /** A later wrapping of the same text goes outside an earlier one. */
  wrap(node: Node, before: string, after: string): void {
    this.#text.prependRight(node.start, before).appendLeft(node.end, after);
  }

  insert(at: number, text: string): void {
    this.#text.appendLeft(at, text);
  }

  remove(start: number, end: number): void {
    this.#text.remove(start, end);
  }

  finish(head: string, tail: string): { code: string; mappings: string } {
    const text = this.#text.prepend(head).append(tail);
    const mappings = text.generateDecodedMap({ hires: "boundary" }).mappings.map((segments) => {
      const line: SourceMapSegment[] = [];
      let previous: unknown;
      for (const [column, , jsLine = 0, jsColumn = 0] of segments) {
        const origin = traceSegment(this.#toTypeScript, jsLine, jsColumn);
        if (origin && origin.length !== 1 && origin !== previous)
          line.push([column, 0, origin[2], origin[3]]);
        previous = origin;
      }
      return line;
    });
    const map = new TraceMap({ version: 3, sources: [""], names: [], mappings });
    return { code: text.toString(), mappings: encodedMappings(map) };
  }
}
