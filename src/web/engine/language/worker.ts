import { expose } from "comlink";
import ts from "typescript";
import { metered } from "../../../core/feedback/meter.ts";
import { withReview } from "../../../core/grading/evaluate.ts";
import { assembleGame, type GameSources } from "../../../core/plans/assemble/game.ts";
import { createAssistant } from "./assistant.ts";
import { typeChecker } from "./typeChecker.ts";

const { review, style, format } = typeChecker;
const service = {
  review,
  style,
  format,
  withReview: withReview.bind(undefined, typeChecker),
  ...createAssistant(typeChecker),
  assembleGame: (game: GameSources): string => metered(ts, () => assembleGame(ts, game)),
};

export type Language = typeof service;

expose(service);
