// An author's cards.yaml.

import jsTokens from "js-tokens";
import { z } from "zod";
import { InputError } from "../../base/inputError.ts";
import { expecting, keyed } from "../../base/schemaParts.ts";
import { type Path, readYaml } from "../../base/yamlFile.ts";
import type { Compile } from "../../sandbox/types.ts";
import { isName } from "../names.ts";
import { type Card, type Deck, findByText, keyOf } from "./deck.ts";
import { readPlan, withMeanings } from "./meaning.ts";
import { faultOfShape, unrefined } from "./shape.ts";

export const DECK_FILE = "cards.yaml";

const words = (what: string): z.ZodString => z.string(expecting(what)).trim().min(1, expecting(what));
const table = (what: string): z.ZodType<Record<string, string>> =>
  z.record(z.string(), words(what), expecting(`lines like "name: ${what}"`)).default({});

const schema = keyed(
  {
    sentence: words("the whole game in one sentence").optional(),
    values: table("the words that a learner sees"),
    cards: table("the card's code"),
    coarse: table("the finer steps"),
    questions: table("an expression"),
    optional: z.array(z.string(), expecting("a list of cards")).default([]),
  },
  "sentence, values, cards and questions",
);

const EMPTY: Deck = { sentence: "", values: {}, cards: [], coarse: [], questions: [] };

/** A value is set by code that starts by giving it a new one. `count = count + 1` needs a count already. */
function valuesIn(code: string, names: readonly string[]): Pick<Card, "needs" | "sets"> {
  const tokens = [...jsTokens(code)].map(({ value }) => value).filter((token) => token.trim());
  const used = [...new Set(tokens)].filter((token) => names.includes(token));
  const sets = used.filter((name) => {
    const [, operator, ...rest] = tokens.slice(tokens.indexOf(name));
    return operator === "=" && rest.find((token) => token === name || token === ";") !== name;
  });
  return { needs: used.filter((name) => !sets.includes(name)), sets };
}

/** Later items take the place of earlier ones with the same words. */
function joined<Item extends { text: string }>(earlier: readonly Item[], later: readonly Item[]): Item[] {
  return [...new Map([...earlier, ...later].map((item) => [keyOf(item.text), item])).values()];
}

export interface DeckContext {
  compile: Compile;
  /** The names of the functions that the cards may call. */
  helpers: readonly string[];
  /** The deck that the file adds to. */
  base?: Deck;
}

/** Throws an `InputError` that gives the line of the first mistake. */
export async function readDeck(file: string, text: string, context: DeckContext): Promise<Deck> {
  const { compile, helpers, base = EMPTY } = context;
  const { data, lineOf } = readYaml(text, file);
  const refuse = (path: Path, cause: string): never => {
    throw InputError.at(
      file,
      `${path.findLast((key) => typeof key === "string") ?? DECK_FILE}: ${cause}`,
      lineOf(path),
    );
  };
  const { data: written, error } = schema.safeParse(data, { reportInput: true });
  const [issue] = error?.issues ?? [];
  if (!written)
    return refuse(
      [...(issue?.path ?? []), ...(issue && "keys" in issue ? issue.keys.slice(0, 1) : [])],
      issue?.message ?? "",
    );

  const values = { ...base.values, ...written.values };
  const cards = Object.entries(written.cards).map(
    ([text, code]): Card => ({ text, code, ...valuesIn(code, Object.keys(values)) }),
  );
  const deck: Deck = {
    sentence: written.sentence ?? base.sentence,
    values,
    cards: joined(base.cards, cards).map((card) =>
      written.optional.map(keyOf).includes(keyOf(card.text)) ? { ...card, isOptional: true } : card,
    ),
    coarse: joined(
      base.coarse,
      Object.entries(written.coarse).map(([text, plan]) => ({ text, plan })),
    ),
    questions: joined(
      base.questions,
      Object.entries(written.questions).map(([text, code]) => ({
        text,
        code,
        needs: valuesIn(code, Object.keys(values)).needs,
      })),
    ),
  };

  if (!deck.sentence) refuse(["sentence"], "It is missing. Give the whole game in one sentence.");
  if (deck.cards.length === 0) refuse(["cards"], "It is missing. Give at least one card.");
  for (const name of Object.keys(written.values)) {
    if (!isName(name) || [...helpers, "isSet"].includes(name))
      refuse(["values", name], "A value needs a name that is free for a variable, such as guessesMade.");
  }
  for (const [index, text] of written.optional.entries())
    if (!findByText(deck.cards, text)) refuse(["optional", index], `There is no card "${text}".`);

  const seen = new Set<string>();
  for (const group of ["cards", "coarse", "questions"] as const) {
    for (const [text, body] of Object.entries(written[group])) {
      const cause = seen.has(keyOf(text))
        ? "Another has the same words. Case and punctuation do not tell them apart."
        : await mistakeIn(group, text, body, deck, compile);
      if (cause) refuse([group, text], cause);
      seen.add(keyOf(text));
    }
  }
  return deck;
}

async function mistakeIn(
  group: "cards" | "coarse" | "questions",
  text: string,
  body: string,
  deck: Deck,
  compile: Compile,
): Promise<string | undefined> {
  if (group === "questions" && /\b(?:and|or)\b/.test(keyOf(text)))
    return 'A question cannot hold "and" or "or", which join questions.';
  const [bare] = withMeanings([{ text, depth: 0 }], { ...EMPTY, questions: deck.questions });
  if (bare?.meaning.kind !== "stub" || keyOf(text) === "")
    return "Every plan has a meaning for these words. Choose others.";
  if (group === "coarse") {
    // It may use only the coarse cards above it, so none can stand for itself.
    const known = {
      ...deck,
      coarse: deck.coarse.slice(
        0,
        deck.coarse.findIndex((card) => card.text === text),
      ),
    };
    const steps = readPlan(body, known);
    const stubs = steps.filter(({ meaning }) => meaning.kind === "stub");
    return (faultOfShape(steps, known) ?? unrefined(stubs, known))?.message;
  }
  const compiled = await compile(group === "cards" ? `() => {\n${body}\n};` : `() => (${body}\n);`);
  return compiled.ok ? undefined : compiled.problem.message;
}
