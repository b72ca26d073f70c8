import MagicString from "magic-string";
import type TS from "typescript";
import { READ_FILE } from "../../exercises/reader.ts";
import type { TextFiles } from "../../sandbox/types.ts";
import { outsideNames, parseFile } from "./file.ts";
import { type Naming, settleNames, type Unit } from "./names.ts";
import { asksForInput, neededFor } from "./reachable.ts";
import { howToRun, PROMPT, readerSource } from "./terminal.ts";

export interface GameFunction {
  name: string;
  /** The whole file in which it was written. */
  source: string;
  isStandIn: boolean;
}

export interface GameSources {
  title: string;
  fileName: string;
  /** Each after those that it uses. */
  functions: readonly GameFunction[];
  main: string;
  files?: TextFiles;
}

interface Section extends Unit {
  heading: string;
}

const FOOTER = `// This keeps the file's names apart from the built-in ones.
export {};`;

/** Joins a main program and the files of its functions into one program that behaves as they do together. */
export function assembleGame(ts: typeof TS, game: GameSources): string {
  const sections = sectionsOf(ts, game);
  const naming = settleNames(ts, sections);
  const statements = sections.flatMap(({ pieces }) => pieces.map(({ node }) => node));
  const header = `// ${game.title}\n//\n${howToRun(ts, game.fileName, statements)}`;
  const bodies = sections.map(
    (section) => `// ---- ${section.heading} ----\n\n${write(ts, section, naming)}`,
  );
  const uses = (name: string): boolean =>
    sections.some(({ file, pieces }) => outsideNames(file, pieces).has(name));
  const builtIn = [uses("prompt") && PROMPT, game.files && uses(READ_FILE) && readerSource(game.files)];
  return `${[header, ...bodies, ...builtIn, FOOTER].filter(Boolean).join("\n\n")}\n`;
}

/** The functions that the game really calls, then the main program. */
function sectionsOf(ts: typeof TS, game: GameSources): Section[] {
  const asking = new Set(["prompt"]);
  const candidates = game.functions.map(({ name, source, isStandIn }) => {
    const file = parseFile(ts, source);
    if (!file.declares.has(name)) throw new Error(`The file for ${name} does not declare ${name}.`);
    const included = neededFor(ts, file, name, asking);
    if (asksForInput(file, included.pieces, asking)) asking.add(name);
    const heading = isStandIn ? `${name}: a STAND-IN, until you write your own` : name;
    return { ...included, file, provides: name, heading };
  });

  const main = parseFile(ts, game.main);
  const sections: Section[] = [{ file: main, pieces: main.pieces, muted: [], heading: "The main program" }];
  for (const candidate of candidates.toReversed()) {
    const isCalled = sections.some(({ file, pieces }) => outsideNames(file, pieces).has(candidate.provides));
    if (isCalled) sections.unshift(candidate);
  }
  return sections;
}

function write(ts: typeof TS, unit: Unit, naming: Naming): string {
  const { text } = unit.file;
  const edited = new MagicString(text);
  const pieces = unit.pieces.filter((piece) => !naming.shared.has(piece));
  const isMuted = (node: TS.Node): boolean =>
    unit.muted.some(({ pos, end }) => pos <= node.pos && node.end <= end);

  for (const { name, node } of pieces.flatMap(({ mentions }) => mentions)) {
    const renamed = naming.nameOf(unit, name);
    if (renamed === name || isMuted(node)) continue;
    edited.overwrite(node.getStart(), node.end, isAlsoKey(ts, node) ? `${name}: ${renamed}` : renamed);
  }
  for (const statement of unit.muted.filter(({ parent }) => !isMuted(parent))) {
    if (ts.isBlock(statement.parent) || ts.isSourceFile(statement.parent))
      edited.remove(statement.pos, statement.end);
    else edited.overwrite(statement.getStart(), statement.end, "{}");
  }

  let written = "";
  let isClosed = false;
  for (const { node, start, end } of pieces) {
    const code = node.getText();
    // Without a semicolon, a line that starts with a bracket would continue its new neighbour above.
    if (!isClosed && /^[([`]/.test(code)) edited.appendRight(node.getStart(), ";");
    isClosed = code.endsWith(";") || ts.isFunctionDeclaration(node);
    const chunk = edited.slice(start, end);
    written += chunk.startsWith("\n") ? chunk : `\n${chunk}`;
  }
  const closingComments = unit.provides ? "" : text.slice(unit.pieces.at(-1)?.end);
  return (written + closingComments).trim() || "// The same as above.";
}

/** In `{ low }` the name is also a key, so renaming it must give `{ low: low2 }`. */
function isAlsoKey(ts: typeof TS, node: TS.Identifier): boolean {
  const { parent } = node;
  if (ts.isShorthandPropertyAssignment(parent)) return parent.name === node;
  if (!ts.isBindingElement(parent) || !ts.isObjectBindingPattern(parent.parent)) return false;
  return parent.name === node && !parent.propertyName && !parent.dotDotDotToken;
}
