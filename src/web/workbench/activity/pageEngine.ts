import type { Engine } from "../../../core/lessons/activities/engine.ts";
import { check, compile, run, trace } from "../../engine/client.ts";
import { fetchPack } from "../../engine/packs.ts";

export const pageEngine: Engine = {
  compile: (source) => compile(source),
  run,
  trace,
  check: async (exercise, source) => check(await fetchPack(exercise), source),
};
