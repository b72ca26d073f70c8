/** What a model says of one turn, and whether the program's turn bears it out. */
import { listed } from "../../base/words.ts";
import { withValue } from "../text/phrases.ts";
import type { Text } from "../text/text.ts";
import type { Turn } from "../turn.ts";
import { quote } from "../wording.ts";
import type { Answer } from "./game.ts";
import type { Mention } from "./mentions.ts";
import type { ReplyReader, Scene } from "./replies.ts";

export type Claim = { rule: string; why?: string } & (
  | { kind: "say"; due: string | readonly string[]; replies: readonly string[] }
  | { kind: "never"; replies: readonly string[] }
  | { kind: "value"; phrase: string; value: Answer }
  | { kind: "list"; heading: string; values: readonly number[] }
  | { kind: "board"; rows: readonly string[] }
  | { kind: "other"; wanted: string; holds(turn: Turn): boolean }
);
type Say = Claim & { kind: "say" };
type Value = Claim & { kind: "value" };

const MOST_NAMED = 3;
const TWO_WAYS = "That can be read two ways. Print one reply, in a sentence of its own.";

/** Whether the claim is of one reply among several, which the rest of the turn follows from. */
export const isReply = (claim: Claim): boolean => claim.kind === "say" && claim.replies.length > 0;

/** The end of the sentence "The program should …". */
function wanted(claim: Claim): string {
  switch (claim.kind) {
    case "say":
      return `say "${[claim.due].flat().join(" ")}"`;
    case "never":
      return `not say ${listed(claim.replies.map(quote), "or")}`;
    case "value":
      return `say "${filled(claim.phrase, claim.value)}"`;
    case "list":
      return `say "${claim.heading}" and list exactly these, in this order: ${claim.values.join(", ")}`;
    case "board":
      return `show the board ${claim.rows.join(" ⏎ ")}`;
    case "other":
      return claim.wanted;
  }
}

/** Equal for claims that hold of the same turns. */
export function keyOf(claim: Claim): string {
  const detail = claim.kind === "value" ? `${claim.phrase} ${claim.value}` : claim.kind === "never" ? claim.replies : wanted(claim);
  return `${claim.rule} ${claim.kind} ${detail}`;
}

function filled(phrase: string, value: Answer): string {
  return typeof value === "number" ? withValue(phrase, value) : phrase.replace("#", value);
}

/** Whether the text holds the value. A string of digits may have them set apart, as in `0 4 5`. */
export function shows(text: Text, value: Answer): boolean {
  const written = String(value);
  return text.says(written) || (typeof value === "string" && /^\d+$/.test(value) && text.says([...value].join(" ")));
}

const wordsBefore = (phrase: string): string => phrase.slice(0, phrase.indexOf("#"));

/** The numbers given for the `#`. Failing any, the next in the same clause, as in `You find a big bag of 4 coins`. */
function numbersFor(text: Text, phrase: string): number[] {
  const near = text.values(phrase);
  if (near.length > 0 || !phrase.endsWith(" #") || !text.says(wordsBefore(phrase))) return near;
  return text.clauses().flatMap((clause) => {
    const rest = clause.after(wordsBefore(phrase));
    return rest.says("not") ? [] : rest.values("#").slice(0, 1);
  });
}

function givesValue({ phrase, value }: Value, { whole }: Turn): boolean {
  if (typeof value === "string") return shows(whole.after(wordsBefore(phrase)), value);
  const numbers = numbersFor(whole, phrase);
  return numbers.includes(value) && (numbers.length === 1 || whole.rivalValues(phrase, value).length === 0);
}

function isDue(reading: readonly Mention[], due: Say["due"]): boolean {
  const phrases = reading.flatMap((mention) => mention.phrases);
  if (phrases.length === 0) return false;
  if (typeof due === "string") return phrases.every((phrase) => phrase === due);
  const isAll = (some: readonly string[]): boolean => some.join("\n") === due.join("\n");
  return isAll(phrases) || reading.every((mention) => isAll(mention.phrases));
}

const repliesOf = ({ due, replies }: Say): string[] => [...new Set([replies, due].flat())];

/** Judges claims of one turn. */
export class TurnJudge {
  readonly #scene: Scene;
  readonly #reader: ReplyReader;
  readonly #readings = new Map<string, Mention[][]>();

  constructor(scene: Scene, reader: ReplyReader) {
    this.#scene = scene;
    this.#reader = reader;
  }

  holds(claim: Claim): boolean {
    const { turn } = this.#scene;
    switch (claim.kind) {
      case "say":
        return isReply(claim)
          ? this.#read(claim).some((reading) => isDue(reading, claim.due))
          : [claim.due].flat().every((phrase) => this.#reader.says(turn, phrase));
      case "never":
        return this.#reader.given(turn, claim.replies).length === 0;
      case "value":
        return givesValue(claim, turn);
      case "list":
        return turn.whole.lists(claim.heading, claim.values);
      case "board":
        return turn.showsBoard(claim.rows);
      case "other":
        return claim.holds(turn);
    }
  }

  /** Whether the turn gives none of the replies that the claim knows. */
  isSilent(claim: Claim): boolean {
    return claim.kind === "say" && isReply(claim) && this.#read(claim).flat().length === 0;
  }

  /** Throws the failure of a claim that does not hold. */
  fail(claim: Claim, why: string): never {
    const { turn } = this.#scene;
    if (claim.kind === "board") turn.expectBoard(claim.rows, {}, why);
    if (claim.kind === "never") return turn.should(`not say "${this.#reader.given(turn, claim.replies)[0]}"`, "did", why);
    if (claim.kind === "value" && typeof claim.value === "number") {
      const numbers = numbersFor(turn.whole, claim.phrase);
      const other = numbers.find((number) => number !== claim.value);
      const said = other === undefined ? undefined : `said "${withValue(claim.phrase, other)}"`;
      if (numbers.includes(claim.value)) turn.should(`say only "${filled(claim.phrase, claim.value)}"`, `also ${said}`, why);
      return turn.should(wanted(claim), said, why);
    }
    if (claim.kind !== "say" || !isReply(claim)) return turn.should(wanted(claim), undefined, why);
    const [reading = []] = this.#read(claim);
    const phrases = reading.flatMap((mention) => mention.phrases);
    if (phrases.length === 0) return turn.should(wanted(claim), undefined, why);
    if (typeof claim.due !== "string") return turn.should(wanted(claim), `said "${phrases.join(" ")}"`, why);
    const others = listed([...new Set(phrases)].filter((phrase) => phrase !== claim.due).map(quote));
    if (!phrases.includes(claim.due)) return turn.should(wanted(claim), `said ${others}`, why);
    return turn.should(`say only "${claim.due}"`, `also said ${others}`, `${why} ${TWO_WAYS}`.trim());
  }

  /** Throws the failure of a turn that had to bear out one of these claims. */
  failAny(claims: readonly Claim[], why: string): never {
    const numbers = claims.flatMap((claim) => (claim.kind === "value" ? claim : []));
    const phrases = new Set(numbers.map(({ phrase }) => phrase));
    const options = [...phrases].map((phrase) => {
      const values = [...new Set(numbers.flatMap((claim) => (claim.phrase === phrase ? String(claim.value) : [])))];
      return `say "${phrase.replace("#", "…")}" with ${listed(atMost(values, 2 * MOST_NAMED), "or")}`;
    });
    const others = new Set(claims.flatMap((claim) => (claim.kind === "value" ? [] : wanted(claim))));
    const all = listed(atMost([...others, ...options], MOST_NAMED), "or").replace(/(?<=(,|or) )say (?=")/g, "");
    return this.#scene.turn.should(all, undefined, why);
  }

  #read(claim: Say): Mention[][] {
    const replies = repliesOf(claim);
    const key = replies.join("\n");
    const readings = this.#readings.get(key) ?? this.#reader.readings(this.#scene, replies);
    this.#readings.set(key, readings);
    return readings;
  }
}

function atMost(items: readonly string[], most: number): string[] {
  return items.length > most ? [...items.slice(0, most), "the like"] : [...items];
}
