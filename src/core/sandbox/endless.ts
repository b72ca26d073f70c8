/** Proves from the code alone that a loop cannot end once it has gone around. When in doubt, it proves nothing. */
import type { AnyNode, Identifier } from "acorn";
import { full, fullAncestor } from "acorn-walk";
import { listed } from "../base/words.ts";
import { addWrite, type Effects, effectsOf, HARMLESS, moveOf, PURE } from "./effects.ts";
import { calleeOf, identifiersIn, isFunction, isLoop } from "./syntax.ts";

const PLAIN =
  /^(Identifier|Literal|Template(Literal|Element)|(Binary|Logical|Unary|Member|Chain|Array)Expression)$/;
const MOST_NAMED = 4;

/** The path to each `break`, `continue` and `return` in a loop's body that does not belong to something inside it. */
function jumpsIn(body: AnyNode): AnyNode[][] {
  const paths: AnyNode[][] = [];
  fullAncestor(body, (node, _state, ancestors) => {
    if (!/^(Return|Break|Continue)Statement$/.test(node.type)) return;
    const path = [...ancestors] as AnyNode[];
    const catches = (outer: AnyNode): boolean =>
      isLoop(outer) || (outer.type === "SwitchStatement" && node.type === "BreakStatement");
    const isCaught = "label" in node && !node.label && path.some(catches);
    if (!isCaught && !path.some(isFunction)) paths.push(path);
  });
  return paths;
}

const described = (names: readonly string[]): string =>
  names.length > 0 && names.length <= MOST_NAMED ? listed(names, "or") : "what it tests";

export class EndlessLoops {
  readonly #nameOf: (node: Identifier) => string;
  /** The functions that a name may stand for. */
  readonly #functions = new Map<string, AnyNode[]>();
  /** Names that may hold anything. */
  readonly #variables = new Set<string>();
  readonly #known = new Map<string, Effects>();
  /** A getter or a method of the learner's could run behind any dot, and a generator behind any `of`. */
  #hasHiddenCalls = false;

  constructor(tree: AnyNode, nameOf: (node: Identifier) => string) {
    this.#nameOf = nameOf;
    full(tree, (node) => this.#declare(node));
  }

  /** Why this loop cannot end once it has gone around, in words for the learner, if that is certain. */
  why(loop: AnyNode): string | undefined {
    if (this.#hasHiddenCalls || !isLoop(loop) || !("test" in loop)) return undefined;
    const { test, body } = loop;
    const update = loop.type === "ForStatement" && loop.update;
    const effects = this.#withCalled(effectsOf(update ? [body, update] : [body], this.#nameOf));
    // Turns are counted for all the calls of a function together, so a loop that can enter itself proves nothing.
    const isRecursive = [...effects.mentions].some((name) =>
      this.#functions.get(name)?.some(({ start, end }) => start < loop.start && loop.end <= end),
    );
    if (effects.isOpaque || isRecursive) return undefined;
    const jumps = jumpsIn(body);
    const leaves = jumps.some(
      (path) => !path.some((node) => node.type === "ContinueStatement" && !node.label),
    );
    const deciding = leaves ? this.#deciding(jumps, effects) : [];
    if (!deciding || (leaves && deciding.length === 0)) return undefined;
    if (test && !(test.type === "Literal" && test.value))
      return (
        this.#stuck(test, effects) ?? this.#goesAway(test, effects) ?? this.#flagStays(test, body, effects)
      );
    return leaves
      ? `Nothing inside it changes ${described(deciding)}, so it never reaches a break or a return.`
      : "Its condition is always true, and nothing inside it leaves the loop with break or return.";
  }

  /** The variables that decide which of these paths are taken, if those are the same at every turn. */
  #deciding(paths: readonly AnyNode[][], effects: Effects): string[] | undefined {
    const names = new Set<string>();
    for (const outer of new Set(paths.flatMap((path) => path.slice(0, -1)))) {
      if (outer.type === "BlockStatement" || outer.type === "ExpressionStatement") continue;
      const read = outer.type === "IfStatement" && this.#fixedBy(outer.test, effects);
      if (!read || read.some((name) => effects.makes.has(name))) return undefined;
      for (const name of read) names.add(name);
    }
    return [...names];
  }

  #declare(node: AnyNode): void {
    const [id, value] =
      node.type === "VariableDeclarator" ? [node.id, node.init] : [isFunction(node) ? node.id : null, node];
    for (const name of identifiersIn(id).map(this.#nameOf)) {
      if (value && isFunction(value))
        this.#functions.set(name, [...(this.#functions.get(name) ?? []), value]);
      else this.#variables.add(name);
    }
    const given = isFunction(node) ? node.params : node.type === "AssignmentExpression" ? [node.left] : [];
    for (const name of given.flatMap(identifiersIn)) this.#variables.add(this.#nameOf(name));
    this.#hasHiddenCalls ||=
      node.type === "MethodDefinition" ||
      (isFunction(node) && node.generator) ||
      (node.type === "Property" && isFunction(node.value));
  }

  /** Adds the effects of each of the file's functions that this code could reach. */
  #withCalled(effects: Effects): Effects {
    // The set grows as it is read.
    for (const name of effects.mentions) {
      const functions = this.#functions.get(name);
      if (!functions) continue;
      const called = this.#known.get(name) ?? effectsOf(functions, this.#nameOf);
      this.#known.set(name, called);
      for (const other of called.mentions) effects.mentions.add(other);
      for (const other of called.calls) effects.calls.add(other);
      for (const [other, move] of called.writes) addWrite(effects, other, move === "set" ? "any" : move);
      effects.mutates ||= called.mutates;
      effects.isOpaque ||= called.isOpaque;
    }
    for (const name of effects.calls) {
      effects.isOpaque ||= this.#variables.has(name) || name === "eval";
      // An exercise's helper cannot see the file's variables, but it may change an array that it is given.
      effects.mutates ||= !this.#functions.has(name) && !PURE.has(name) && !HARMLESS.has(name);
    }
    return effects;
  }

  /** The variables that an expression reads, if its value is the same at every turn. */
  #fixedBy(expression: AnyNode, { writes, mutates }: Effects): string[] | undefined {
    const names = new Set<string>();
    let isFixed = true;
    full(expression, (node) => {
      if (node.type === "CallExpression") {
        const name = calleeOf(node)?.name ?? "";
        const isOwn =
          node.callee.type === "Identifier" && (this.#functions.has(name) || this.#variables.has(name));
        isFixed &&= PURE.has(name) && !isOwn && !mutates;
      } else isFixed &&= PLAIN.test(node.type);
      const looksInside = node.type === "MemberExpression" || ("operator" in node && node.operator === "in");
      isFixed &&= !(looksInside && mutates);
      if (node.type !== "Identifier") return;
      const name = this.#nameOf(node);
      isFixed &&= !writes.has(name);
      if (this.#variables.has(name)) names.add(name);
    });
    return isFixed ? [...names] : undefined;
  }

  #stuck(test: AnyNode, effects: Effects): string | undefined {
    const names = this.#fixedBy(test, effects);
    if (!names) return undefined;
    const remade = names.find((name) => effects.makes.has(name));
    const advice = remade
      ? ` The ${remade} that is made inside the loop is another variable with the same name.`
      : "";
    return `Nothing inside it changes ${described(names)}, so its condition stays true.${advice}`;
  }

  /** For a flag that is set only under conditions that cannot change, as in `if (guess === secret) won = true`. */
  #flagStays(test: AnyNode, body: AnyNode, effects: Effects): string | undefined {
    const writes = new Map([...effects.writes].filter(([, move]) => move !== "set"));
    const flags = this.#fixedBy(test, { ...effects, writes });
    if (!flags) return undefined;
    const paths = jumpsIn(body);
    fullAncestor(body, (node, _state, path) => {
      const setsFlag =
        moveOf(node) === "set" &&
        "left" in node &&
        node.left.type === "Identifier" &&
        flags.includes(this.#nameOf(node.left));
      if (setsFlag) paths.push([...path] as AnyNode[]);
    });
    const deciding = this.#deciding(paths, effects);
    if (!deciding?.length) return undefined;
    return `Nothing inside it changes ${described(deciding)}, so every pass makes the same choices and its condition stays true.`;
  }

  /** For a counter that steps away from its limit, as in `i < 10; i--`. */
  #goesAway(test: AnyNode, effects: Effects): string | undefined {
    if (test.type !== "BinaryExpression" || test.left.type !== "Identifier") return undefined;
    const name = this.#nameOf(test.left);
    const move = /^<=?$/.test(test.operator) ? "down" : /^>=?$/.test(test.operator) && "up";
    if (effects.writes.get(name) !== move || !this.#fixedBy(test.right, effects)) return undefined;
    return `${name} only goes ${move}, so its condition stays true. To end the loop, ${name} must go ${move === "up" ? "down" : "up"}.`;
  }
}
