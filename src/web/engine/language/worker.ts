import { expose } from "comlink";
import ts from "typescript";
import { assembleGame, type GameSources } from "../../../core/courses/assemble/game.ts";
import { metered } from "../../../core/feedback/meter.ts";
import { withReview } from "../../../core/grading/evaluate.ts";
import { createRefactorer } from "../../../core/plans/code/functions/refactorer.ts";
import { readDesign } from "../../../core/plans/design/read.ts";
import { createAssistant } from "./assistant.ts";
import { typeChecker } from "./typeChecker.ts";

const { review, style, format } = typeChecker;
const service = {
  review,
  style,
  format,
  withReview: withReview.bind(undefined, typeChecker),
  readDesign: readDesign.bind(undefined, typeChecker),
  ...createAssistant(typeChecker),
  ...createRefactorer(ts, typeChecker),
  assembleGame: (game: GameSources): string => metered(ts, () => assembleGame(ts, game)),
};

export type Language = typeof service;

expose(service);
