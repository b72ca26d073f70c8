// What the tray offers, and where each piece goes in a plan.

import { type Deck, findByText, keyOf, STOP } from "../../../core/plans/cards/deck.ts";
import {
  isControl,
  type Meaning,
  OPENINGS,
  type PlanStep,
  takesOtherwise,
} from "../../../core/plans/cards/meaning.ts";
import type { WrittenStep } from "../../../core/plans/cards/source.ts";
import type { Edited } from "../../../core/plans/edits.ts";
import { type Gap, insertAt, reworded } from "../../../core/plans/placing.ts";
import { ancestorsOf, endOf, type OutlineStep } from "../../../core/plans/steps.ts";

export type CardStep = PlanStep<OutlineStep & WrittenStep>;

export interface Piece {
  /** Ends in a space if a question must follow. */
  text: string;
  kind: Meaning["kind"] | "question" | "link";
}

/** In the order of the alphabet, as an author's order is often the solution's. */
function sorted(items: readonly { text: string }[], kind: Piece["kind"]): Piece[] {
  return items
    .map(({ text }) => ({ text, kind }))
    .sort((one, other) => one.text.localeCompare(other.text, "en"));
}

const FORMS: Piece[] = [
  { text: "Repeat", kind: "repeat" },
  ...Object.entries(OPENINGS).map(([words, { kind }]) => ({ text: `${words} `, kind })),
  { text: "Otherwise", kind: "otherwise" },
  { text: STOP, kind: "stop" },
];
const LINKS: Piece[] = [
  { text: "and ", kind: "link" },
  { text: "or ", kind: "link" },
];

export function piecesOf(deck: Deck): Record<"big" | "small" | "forms" | "questions", Piece[]> {
  return {
    big: sorted(deck.coarse, "coarse"),
    small: sorted(deck.cards, "card"),
    forms: FORMS,
    questions: [...deck.questions.map(({ text }): Piece => ({ text, kind: "question" })), ...LINKS],
  };
}

/** A repeat or a choice, perhaps half written. */
export interface Asking {
  kind: "repeat" | "if" | "otherwise";
  /** All that stands before its last question, with a space at the end. */
  lead: string;
  /** Its last question, or what there is of it. */
  last: string;
  link?: string;
}

export function askingIn(text: string): Asking | undefined {
  const spaced = `${text.trim().replace(/\s+/g, " ")} `;
  const found = Object.entries(OPENINGS).find(([words]) =>
    spaced.toLowerCase().startsWith(`${words.toLowerCase()} `),
  );
  if (!found) return undefined;
  const [opening, { kind }] = found;
  const [, earlier = "", link, last = ""] =
    /^(.* (and|or) )?(.*)$/i.exec(spaced.slice(opening.length + 1)) ?? [];
  return { kind, lead: `${opening} ${earlier}`, last: last.trim(), link: link?.toLowerCase() };
}

export function lacksQuestion({ text }: CardStep): boolean {
  return askingIn(text)?.last === "";
}

/** The step is a repeat or a choice, or will be once it has its question. */
export function isMeantAsControl(step: CardStep): boolean {
  return isControl(step) || lacksQuestion(step);
}

/** A card is whole as it is. A big one is opened on purpose, with Refine. */
export function holdsSteps({ meaning, isLeaf }: CardStep): boolean {
  return !isLeaf || !["card", "coarse", "stop"].includes(meaning.kind);
}

/** A step's words with a question, or an "and" or "or", added. Undefined where that makes no sense. */
function withQuestion(text: string, piece: Piece, deck: Deck): string | undefined {
  const asking = askingIn(text);
  if (piece.kind === "question") {
    const lead = { repeat: "Repeat while ", otherwise: "Otherwise if " }[keyOf(text)];
    // Words that are not a question are the learner's own, and stay.
    const isFree = asking && (asking.last === "" || findByText(deck.questions, asking.last));
    return isFree ? asking.lead + piece.text : lead && lead + piece.text;
  }
  if (piece.kind !== "link" || !asking) return undefined;
  const whole =
    asking.last === "" ? asking.link && asking.lead.replace(/ \w+ $/, "") : asking.lead + asking.last;
  // One step has only one kind of link.
  return whole && `${whole.replace(/ (?:and|or) /gi, ` ${piece.text}`)} ${piece.text}`;
}

export const blank = (id: number, depth: number): OutlineStep => ({ id, depth, text: "" });
const plain = (steps: readonly CardStep[]): OutlineStep[] =>
  steps.map(({ id, depth, text }) => ({ id, depth, text }));
const lineOf = ({ text, kind }: Piece): string => (kind === "question" ? `If ${text}` : text);

/** A piece as a new step. */
export function putInto(steps: readonly CardStep[], gap: Gap, piece: Piece): Edited<OutlineStep> | undefined {
  return piece.kind === "link"
    ? undefined
    : insertAt(plain(steps), gap, [{ text: lineOf(piece), depth: 0 }], blank);
}

/** A piece as the words of a step that is empty, or as part of one that takes a question. */
export function putOnto(
  steps: readonly CardStep[],
  step: OutlineStep,
  piece: Piece,
  deck: Deck,
): Edited<OutlineStep> | undefined {
  const fills = step.text.trim() === "" && piece.kind !== "link";
  const text = fills ? lineOf(piece) : withQuestion(step.text, piece, deck);
  return text ? { steps: reworded(plain(steps), step.id, text), focus: step.id } : undefined;
}

/** Where a piece goes when it is chosen while a step is active. */
export function put(
  steps: readonly CardStep[],
  active: CardStep,
  piece: Piece,
  deck: Deck,
): Edited<OutlineStep> | undefined {
  const onto = putOnto(steps, active, piece, deck);
  if (onto) return onto;
  const choice =
    piece.kind === "otherwise" ? [active, ...ancestorsOf(steps, active)].find(takesOtherwise) : undefined;
  const beside = choice ?? active;
  const depth = beside.depth + (!choice && holdsSteps(active) ? 1 : 0);
  return putInto(steps, { index: endOf(steps, steps.indexOf(beside)), depth }, piece);
}

/** Says where `put` would put a card. */
export function whereNext(active: CardStep): string {
  const step = `step ${active.number}`;
  if (active.text.trim() === "") return `Choose or drag a card for ${step}.`;
  if (lacksQuestion(active)) return `Now choose a question for ${step}.`;
  return `The next card goes ${holdsSteps(active) ? "inside" : "after"} ${step}.`;
}
