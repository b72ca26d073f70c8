import { expose } from "comlink";
import ts from "typescript";
import { withReview } from "../../labs/evaluate.ts";
import { assembleGame, type GameSources } from "../../packs/assemble.ts";
import { createAssistant } from "./assistant.ts";
import { typeChecker } from "./typeChecker.ts";

const { review, style, format, open } = typeChecker;
const service = {
  review,
  style,
  format,
  withReview: withReview.bind(undefined, typeChecker),
  ...createAssistant(open),
  assembleGame: (game: GameSources): string => assembleGame(ts, game),
};

export type Language = typeof service;

expose(service);
