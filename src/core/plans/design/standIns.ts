// The results to try in a function's place, and which of them are fit to advise.

import { isComment, readCode } from "../../feedback/code.ts";
import type { Brief, DesignFunction } from "./design.ts";

export interface Result {
  code: string;
  /** The design or its task shows that the function could really return it. Any other may be absurd advice. */
  isFit: boolean;
}

const LITERAL = /^(?:["'].*|\d[\d.]*)$/;
const EQUALITY = /^[!=]==?$/;

export const isStub = (one: DesignFunction): boolean => one.isStub || one.mayBeStub;
const isText = (code: string): boolean => /^["']/.test(code);
const asTyped = (code: string): string => (isText(code) ? code.slice(1, -1) : code).toLowerCase();
const kindOf = (typed: string): string =>
  /^\d+$/.test(typed) ? "number" : typed.length === 1 ? "letter" : "word";

function piecesOf(source: string): string[] {
  return readCode(source).tokens.flatMap((token) => (isComment(token) ? [] : token.value.trim() || []));
}

/** The place of the parenthesis that closes the one at `start`. */
function closing(pieces: readonly string[], start: number): number {
  let depth = 0;
  return pieces.findIndex((piece, at) => {
    if (at >= start) depth += Number(piece === "(") - Number(piece === ")");
    return at >= start && depth === 0;
  });
}

/** The literals that the program compares with a call of the function, or with a variable that takes its result. */
function comparedWith(name: string, pieces: readonly string[]): string[] {
  const calls = pieces.flatMap((piece, at): [number, number][] =>
    piece === name && pieces[at + 1] === "(" ? [[at, closing(pieces, at + 1)]] : [],
  );
  const holders = calls.flatMap(([start]) =>
    pieces[start - 1] === "=" ? pieces[start - (pieces[start - 3] === ":" ? 4 : 2)] : [],
  );
  const uses = pieces.flatMap((piece, at): [number, number][] => (holders.includes(piece) ? [[at, at]] : []));
  return [...calls, ...uses]
    .flatMap(([start, end]) => [
      [pieces[end + 1], pieces[end + 2]],
      pieces[end + 1] === "." ? [] : [pieces[start - 1], pieces[start - 2]],
    ])
    .flatMap(([sign = "", other = ""]) => (EQUALITY.test(sign) && LITERAL.test(other) ? other : []));
}

/** The fit ones come first. A written function is taken to give only what its examples say. */
export function resultsFor(one: DesignFunction, source: string, { answers }: Brief): Result[] {
  const { name, header, examples, standIn = "" } = one;
  const fit = (codes: readonly string[]): Result[] => codes.map((code) => ({ code, isFit: true }));
  const promised = examples.flatMap(({ trial }) =>
    trial?.promised.kind === "gives" ? trial.promised.values : [],
  );
  if (/: boolean$/.test(header) || [standIn, ...promised].some((code) => /^(?:true|false)$/.test(code)))
    return fit(["true", "false"]);
  if (!isStub(one)) return fit(promised);

  const pieces = piecesOf(source);
  const givesText = [standIn, ...promised].some(isText) || /: string$/.test(header);
  const asCode = (answer: string): string | [] =>
    givesText ? JSON.stringify(answer) : kindOf(answer) === "number" ? answer : [];
  // A stub that gives one of a player's answers stands for a question, so it could give others of that kind.
  const given = [standIn, ...promised].map(asTyped);
  const kinds = answers.filter((answer) => given.includes(answer.toLowerCase())).map(kindOf);
  const likely = [
    ...promised,
    ...comparedWith(name, pieces),
    ...answers.filter((answer) => kinds.includes(kindOf(answer))).flatMap(asCode),
  ];
  const others = [
    ...answers.flatMap(asCode),
    ...pieces.filter((piece) => LITERAL.test(piece) && isText(piece) === givesText),
  ];
  return [...new Set([...likely, ...others])]
    .filter((code) => code !== standIn)
    .map((code) => ({ code, isFit: likely.includes(code) }));
}
