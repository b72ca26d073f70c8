// Makes a program run its examples instead of its game. Every line of the learner's keeps its number.

import type TypeScript from "typescript";
import { nodesIn } from "../../feedback/tree.ts";
import type { DesignFunction, Example, Trial } from "./design.ts";
import { DRAW, trialName } from "./trialNames.ts";

/** Each example takes this many lines, so that a type error's line says which part is at fault. */
const PARTS = ["settings", "call", "promised"] as const;

export interface Trials {
  source: string;
  /** The example, and the part of it, that a line of `source` stands for. */
  at(line: number): { owner: DesignFunction; example: Example; part: (typeof PARTS)[number] } | undefined;
}

/** Its function gives what happened, and then each thing that was promised. */
function linesOf(name: string, { call, promised, settings }: Trial): string[] {
  const values =
    promised.kind === "gives" ? promised.values : promised.kind === "sets" ? [promised.value] : [];
  const actual = promised.kind === "sets" ? promised.name : "$result";
  return [
    `function ${name}() { ${settings.map((one) => `${one.name} = (${one.value});`).join(" ")}`,
    `let $result = (${call});`,
    // Assigning a promised value is what has its type checked.
    `return [${[actual, ...values.map((value) => `${actual} = (${value})`)].join(", ")}]; }`,
  ];
}

export function trialsOf(
  ts: typeof TypeScript,
  file: TypeScript.SourceFile,
  functions: readonly DesignFunction[],
): Trials {
  const tried = functions.flatMap((owner, place) =>
    owner.examples.flatMap((example, index) =>
      example.trial && !owner.inside
        ? [{ owner, example, trial: example.trial, name: trialName(place, index) }]
        : [],
    ),
  );
  const own = new Set(["prompt", ...functions.map(({ name }) => name)]);
  const set = new Set(
    tried.flatMap(({ trial: { settings, promised } }) =>
      [...settings, ...(promised.kind === "sets" ? [promised] : [])].map(({ name }) => name),
    ),
  );

  const statements = file.statements.map((statement) => {
    const [before, text] = [file.text.slice(statement.pos, statement.getStart()), statement.getText()];
    if (ts.isVariableStatement(statement)) {
      const isSet = statement.declarationList.declarations.some(({ name }) => set.has(name.getText()));
      return before + (isSet ? text.replace("const", "let  ") : text);
    }
    const plays =
      !ts.isFunctionDeclaration(statement) &&
      !ts.isClassDeclaration(statement) &&
      nodesIn(statement).some((node) => ts.isCallExpression(node) && own.has(node.expression.getText()));
    return before + (plays ? `;${text.replace(/[^\n]/g, "")}` : text);
  });
  const head = `${statements.join("")}${file.endOfFileToken.getFullText()}
;const $random = Math.random; Math.random = function ${DRAW}() { return $random(); };`;
  const first = head.split("\n").length + 1;
  return {
    source: [head, ...tried.flatMap(({ name, trial }) => linesOf(name, trial))].join("\n"),
    at(line) {
      const found = tried[Math.floor((line - first) / PARTS.length)];
      const part = PARTS[(line - first) % PARTS.length];
      return found && part && { ...found, part };
    },
  };
}
