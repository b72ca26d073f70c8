/** Adds the tracer's probes to a compiler's JavaScript, before the probes that every run has. */
import type { AnyNode, CallExpression, Function as FunctionNode } from "acorn";
import { parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import { instrument } from "../instrument.ts";
import { locationOf, Rewrite } from "../rewrite.ts";
import { isFunction, isLoop } from "../syntax.ts";
import type { Program } from "../types.ts";
import { FRAME, type ProbeSite, type ProbeTable, STEP_PROBE, TRACER } from "./protocol.ts";
import { Scopes } from "./scopes.ts";

type SiteFacts = Omit<ProbeSite, "scopes">;

const STATEMENT_LIST = /^(Program|BlockStatement|StaticBlock|SwitchCase)$/;
/** Reaching one of these is not worth a step: what is inside it has steps of its own. */
const QUIET = /^(Block|Try|While|DoWhile|Empty)Statement$/;

class Prober {
  readonly sites: ProbeSite[] = [];
  readonly #rewrite: Rewrite;
  readonly #scopes: Scopes;
  readonly #helpers: readonly string[];

  constructor(rewrite: Rewrite, scopes: Scopes, helpers: readonly string[]) {
    this.#rewrite = rewrite;
    this.#scopes = scopes;
    this.#helpers = helpers;
  }

  /** `path` ends with `node`. Children come first, so a parent's wrapping goes outside theirs. */
  visit(node: AnyNode, path: AnyNode[]): void {
    if (node.type === "Identifier") this.#rewrite.restoreName(node);
    else if (isFunction(node)) this.#function(node, path);
    else if (isLoop(node)) this.#loop(node, path);
    else if (node.type === "IfStatement") this.#condition(node.test);
    else if (node.type === "CallExpression") this.#helperCall(node, path);
    else if (node.type === "ReturnStatement") {
      const leave = this.#leave(this.#lineOf(node), path);
      // The space is for a value that touches its keyword, as in `return[]`.
      if (node.argument) this.#rewrite.wrap(node.argument, ` ${leave},(`, "))");
      else this.#rewrite.wrap(node, `{${leave});`, "}");
    } else if (node.type === "TryStatement" && node.finalizer) {
      this.#rewrite.insert(node.finalizer.end - 1, `;${TRACER}.tidied(${FRAME});`);
    } else if (node.type === "AwaitExpression" || (node.type === "YieldExpression" && !node.delegate)) {
      if (node.argument) this.#rewrite.wrap(node.argument, ` ${TRACER}.suspend((`, "))");
    }
    this.#statement(node, path.slice(0, -1));
  }

  #lineOf(node: AnyNode): number {
    return this.#rewrite.positionOf(node).line;
  }

  #lastLineOf(node: AnyNode): number {
    const { line, column } = locationOf(node).end;
    return this.#rewrite.positionAt({ line, column: column - 1 }).line;
  }

  /** Adds a site, and gives the code of a probe's arguments: the site's number and its `Reader`. */
  #site(facts: SiteFacts, path: AnyNode[]): string {
    const scopes = this.#scopes.around(path);
    return `${this.sites.push({ ...facts, scopes }) - 1},${this.#scopes.reader(scopes)}`;
  }

  #at(facts: SiteFacts, path: AnyNode[]): string {
    return `${STEP_PROBE}${FRAME},${this.#site(facts, path)})`;
  }

  /** A call of `leave`, without its value and closing bracket. */
  #leave(line: number, path: AnyNode[], frame = FRAME): string {
    const site = this.sites.push({ kind: "return", line, scopes: this.#scopes.around(path) }) - 1;
    return `${TRACER}.leave(${frame},${site}`;
  }

  #statement(node: AnyNode, outer: AnyNode[]): void {
    const parent = outer.at(-1);
    const inner = node.type === "ExportNamedDeclaration" ? node.declaration : node;
    if (!parent || !inner || !/Statement$|^VariableDeclaration$/.test(inner.type)) return;
    const isListed = STATEMENT_LIST.test(parent.type);
    const isBranch = parent.type === "IfStatement" || (isLoop(parent) && parent.body === node);
    if (!isListed && (!isBranch || node.type === "BlockStatement")) return;
    const definesFunction =
      inner.type === "VariableDeclaration" &&
      inner.declarations.every(({ init }) => init && isFunction(init));
    const kind = QUIET.test(node.type) || definesFunction ? "quiet" : "line";
    // esbuild's map has no entry for the `if` of an `else if`.
    const isElseIf =
      inner.type === "IfStatement" && parent.type === "IfStatement" && parent.alternate === inner;
    const probe = this.#at({ kind, line: this.#lineOf(isElseIf ? inner.test : inner) }, outer);
    this.#rewrite.wrap(node, isListed ? `${probe};` : `{${probe};`, isListed ? "" : "}");
  }

  #condition(test: AnyNode): void {
    this.#rewrite.wrap(test, `${TRACER}.decide(${this.#lineOf(test)},(`, "))");
  }

  #loop(node: AnyNode & { body: AnyNode }, path: AnyNode[]): void {
    const test = "test" in node ? node.test : undefined;
    const loop: ProbeSite["loop"] = [this.#lineOf(node), this.#lastLineOf(node)];
    const probe = this.#at({ kind: test ? "test" : "turn", line: this.#lineOf(test ?? node), loop }, path);
    if (test) {
      this.#condition(test);
      this.#rewrite.wrap(test, `(${probe},`, ")");
    } else this.#rewrite.wrap(node.body, `{${probe};`, "}");
  }

  #nameOf(node: AnyNode & FunctionNode, parent: AnyNode | undefined): string {
    const key =
      parent && "computed" in parent && "key" in parent && !parent.computed ? parent.key : undefined;
    const id = node.id ?? (parent?.type === "VariableDeclarator" ? parent.id : key);
    return id?.type === "Identifier"
      ? this.#rewrite.originalName(id)
      : `the function on line ${this.#lineOf(node)}`;
  }

  #function(node: AnyNode & FunctionNode, path: AnyNode[]): void {
    const { body } = node;
    const name = this.#nameOf(node, path.at(-2));
    const enter = `${TRACER}.enter(${this.#site({ kind: "call", line: this.#lineOf(node), name }, path)})`;
    if (body.type === "BlockStatement") {
      this.#rewrite.insert(body.start + 1, `const ${FRAME}=${enter};`);
      this.#rewrite.insert(body.end - 1, `;${this.#leave(this.#lastLineOf(body), path)});`);
    } else this.#rewrite.wrap(body, `${this.#leave(this.#lineOf(body), path, enter)},(`, "))");
  }

  #helperCall(node: CallExpression, path: AnyNode[]): void {
    const helper = node.callee.type === "Identifier" ? this.#rewrite.originalName(node.callee) : "";
    if (node.optional || !this.#helpers.includes(helper) || this.#scopes.declares(helper, path)) return;
    const site = this.sites.push({ kind: "helper", line: this.#lineOf(node), helper, scopes: [] }) - 1;
    this.#rewrite.wrap(node, `${TRACER}.helped(${site},`, ")");
  }
}

/** `code` and `map` are a compiler's, for a file that is known to compile. A call of one of `helpers` is one step. */
export function addTracing(
  code: string,
  map: string,
  helpers: readonly string[],
): { program: Program; table: ProbeTable } {
  const rewrite = new Rewrite(code, map);
  const tree = parse(code, { ecmaVersion: "latest", sourceType: "module", locations: true });
  const scopes = new Scopes(tree, rewrite);
  const prober = new Prober(rewrite, scopes, helpers);
  fullAncestor(tree, (node, _state, path) => prober.visit(node, path as AnyNode[]));
  const traced = rewrite.finish("", "");
  const tracedMap = JSON.stringify({ version: 3, sources: [""], names: [], mappings: traced.mappings });
  // The probes deepen a file that has already been accepted.
  const program = instrument(traced.code, tracedMap, Number.POSITIVE_INFINITY);
  return { program, table: { sites: prober.sites, scopes: scopes.list } };
}
