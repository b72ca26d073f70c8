export type TokenKind = "keyword" | "string" | "number" | "comment";

export interface Token {
  text: string;
  kind?: TokenKind;
}

/** Monaco is given the same list, so that no word changes colour when it takes over. */
export const KEYWORDS =
  `any as async await boolean break case catch class const continue default delete do else
  enum export extends false finally for function if import in instanceof interface let never new null number of
  readonly return string switch this throw true try type typeof undefined unknown var void while`.split(
    /\s+/,
  );

const TOKEN = new RegExp(
  [
    /(?<comment>\/\/.*|\/\*[\s\S]*?(?:\*\/|$))/,
    /(?<string>"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?)/,
    /(?<template>`(?:\\[\s\S]|[^`\\])*`?)/,
    /(?<number>\d[\w]*(?:\.\d+)?)/,
    /[\w$]+|[^\w$"'`/]+|\//,
  ]
    .map((pattern) => pattern.source)
    .join("|"),
  "g",
);

function templateTokens(template: string): Token[] {
  return template
    .split(/(\$\{[^}`]*\})/)
    .flatMap((text, index): Token[] => (index % 2 === 1 ? tokenize(text) : [{ text, kind: "string" }]));
}

/** Enough of TypeScript to colour the plain editor and code that is only shown. The tokens always join up to the source. */
export function tokenize(source: string): Token[] {
  return [...source.matchAll(TOKEN)].flatMap(({ 0: text, groups }): Token[] => {
    if (groups?.template) return templateTokens(text);
    if (KEYWORDS.includes(text)) return [{ text, kind: "keyword" }];
    return [{ text, kind: (["comment", "string", "number"] as const).find((kind) => groups?.[kind]) }];
  });
}
