/** Finds an author's pattern, such as `_.indexOf(_) > 0`, in a program. */
import { type AnyNode, parse } from "acorn";
import { type Shape, shapeOf, shapesIn } from "./shape.ts";
import { fixedValueOf, type Source } from "./source.ts";

/** What each `$name` of the pattern stands for so far. */
type Bound = ReadonlyMap<string, Shape>;

const EITHER_WAY = /^([!=]==?|[*+]|&&|\|\|)$/;
const strict = (kind: string): string => kind.replace(/^[!=]=$/, "$&=");

/** It throws a `SyntaxError` for one that is not code. */
export function readPattern(text: string): Shape {
  // The loop lets a pattern hold a `break`.
  const [loop, extra] = parse(`for (;;) {${text}\n}`, {
    ecmaVersion: "latest",
    allowReturnOutsideFunction: true,
  }).body;
  if (extra) throw new SyntaxError("A brace closes nothing.");
  return shapeOf((loop as AnyNode & { body: AnyNode }).body, () => undefined);
}

function areSame(a: Shape, b: Shape): boolean {
  const isSamePart = (part: Shape, index: number): boolean => {
    const other = b.parts[index];
    return other !== undefined && areSame(part, other);
  };
  return (
    a.kind === b.kind &&
    a.variable === b.variable &&
    a.parts.length === b.parts.length &&
    a.parts.every(isSamePart)
  );
}

export function hasPattern({ tree, variableOf }: Source, pattern: string): boolean {
  /** Each wanted part must fit one of the shapes that `choices` gives for it. */
  function* fitAll(
    wanted: Shape[],
    choices: (index: number) => Shape[],
    bound: Bound,
    index = 0,
  ): Generator<Bound> {
    const part = wanted[index];
    if (!part) return yield bound;
    for (const shape of choices(index))
      for (const more of fits(part, shape, bound)) {
        yield* fitAll(wanted, choices, more, index + 1);
        // Another fit that binds nothing would leave the rest to fail in the same way.
        if (more === bound) return;
      }
  }

  function* fits(wanted: Shape, shape: Shape, bound: Bound): Generator<Bound> {
    if (wanted.kind === "_") return yield bound;
    if (wanted.kind.startsWith("$")) {
      const earlier = bound.get(wanted.kind);
      if (!earlier) yield new Map(bound).set(wanted.kind, shape);
      else if (areSame(earlier, shape)) yield bound;
      return;
    }
    // A named step of a calculation is read as if it stood in its place.
    const value = fixedValueOf(shape.variable);
    const found = value ? shapeOf(value, variableOf) : shape;
    if (strict(wanted.kind) !== strict(found.kind)) return;
    if (wanted.kind === "block") {
      const inside = shapesIn(found).filter(({ variable }) => !variable);
      return yield* fitAll(wanted.parts, () => inside, bound);
    }
    for (const parts of EITHER_WAY.test(found.kind) ? [found.parts, found.parts.toReversed()] : [found.parts])
      yield* fitAll(wanted.parts, (index) => parts.slice(index, index + 1), bound);
  }

  return !fits(readPattern(pattern), shapeOf(tree, variableOf), new Map()).next().done;
}
