/** A statement in the wrong place: among its neighbours, or on the wrong side of a loop, an `if` or a function. */
import type { AnyNode } from "acorn";
import { insert, put } from "../../sandbox/changes.ts";
import { holds, isFunction, isLoop } from "../../sandbox/syntax.ts";
import { type Code, statementsOf } from "../code.ts";
import { type Context, type Edit, edit } from "../edit.ts";
import { ASK } from "../questions.ts";

const FURTHEST = 4;

/** The blocks of an `if`, a loop or a function. */
function blocksOf(node: AnyNode | null | undefined): AnyNode[] {
  if (!node) return [];
  if (node.type === "BlockStatement") return [node];
  if (node.type === "IfStatement") return [node.consequent, node.alternate].flatMap(blocksOf);
  if (node.type === "VariableDeclaration") return node.declarations.flatMap(({ init }) => blocksOf(init));
  return isLoop(node) || isFunction(node) ? blocksOf(node.body as AnyNode) : [];
}

/** The offsets in a block where a statement can go. */
const gapsIn = (block: AnyNode): number[] => [block.start + 1, ...statementsOf(block).map(({ end }) => end)];

const isCompound = (node: AnyNode): boolean => blocksOf(node).length > 0;

/** The statement that owns the block which this one is in. */
function ownerOf(node: AnyNode, code: Code): AnyNode | undefined {
  const owner = code.around(node, (outer) => statementsOf(code.parentOf(outer)).includes(outer));
  return owner && blocksOf(owner).some((block) => holds(block, node)) ? owner : undefined;
}

export function* moves(node: AnyNode, { code }: Context): Iterable<Edit> {
  const siblings = statementsOf(code.parentOf(node));
  const index = siblings.indexOf(node);
  if (index < 0 || /^(Function|Empty|Export)/.test(node.type)) return;
  const text = `\n${code.of(node)};\n`;
  const share = isCompound(node) ? 0.3 : 1;
  const move = (question: string, weight: number, to: number, at = [node]): Edit =>
    edit(question, weight * share, at, put(node, ""), insert(to, text));
  const isDeclaration = node.type === "VariableDeclaration";

  for (const [place, other] of siblings.entries()) {
    const distance = Math.abs(place - index);
    const holdsFunction = blocksOf(other).some((block) => isFunction(code.parentOf(block) ?? block));
    if (distance === 0 || (distance > FURTHEST && !holdsFunction)) continue;
    // When two like statements change places, neither is more wrong than the other.
    const both = distance === 1 && !isCompound(node) && !isCompound(other) ? [node, other] : [node];
    if (!holdsFunction) yield move(ASK.when, 0.45 / distance, place < index ? other.start : other.end, both);
    if (holdsFunction && !isDeclaration) continue;
    for (const block of blocksOf(other)) {
      const question = other.type === "IfStatement" ? ASK.branch : ASK.howOften;
      const gaps = gapsIn(block);
      for (const gap of holdsFunction ? gaps.slice(0, 1) : gaps) {
        const isEnd = gap === gaps[0] || gap === gaps.at(-1);
        yield move(question, holdsFunction ? 0.6 : (isEnd ? 0.45 : 0.15) / Math.sqrt(distance), gap);
      }
    }
    // Lines that are indented under an `if` or a loop with no braces.
    const body = other.type === "IfStatement" ? other.consequent : isLoop(other) ? other.body : undefined;
    if (place === index - 1 && body && body.type !== "BlockStatement" && body.end === other.end)
      yield edit(ASK.body, 0.8, other, insert(body.start, "{"), insert(node.end, "}"));
  }

  let weight = 0.55;
  for (let owner = ownerOf(node, code); owner && weight > 0.1; owner = ownerOf(owner, code), weight *= 0.7) {
    const isEarly = node.type === "ReturnStatement" && isLoop(owner);
    const question = isEarly ? ASK.earlyEnd : owner.type === "IfStatement" ? ASK.branch : ASK.howOften;
    yield move(question, isEarly ? 1 : isDeclaration ? weight / 4 : weight, owner.end);
    if (node.type !== "ReturnStatement")
      yield move(question, isDeclaration ? weight * 1.5 : weight / 2, owner.start);
  }
}
