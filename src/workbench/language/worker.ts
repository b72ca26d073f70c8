import { expose } from "comlink";
import ts from "typescript";
import { createTypeChecker } from "../../feedback/typeChecker.ts";
import { assembleGame, type GameSources } from "../../packs/assemble.ts";
import { createAssistant } from "./assistant.ts";

const libs = import.meta.glob<string>(
  ["/node_modules/typescript/lib/lib.{es5,decorators*,es201[5-9]*,es202[0-3]*}.d.ts", "!**/*.full.d.ts"],
  { query: "?raw", import: "default", eager: true, exhaustive: true },
);

const { review, style, format, open } = createTypeChecker(
  ts,
  (name) => libs[`/node_modules/typescript/lib/${name}`],
);
const service = {
  review,
  style,
  format,
  ...createAssistant(open),
  assembleGame: (game: GameSources): string => assembleGame(ts, game),
};

export type Language = typeof service;

expose(service);
