import type { Engine } from "../../../core/lessons/activities/engine.ts";
import { check, compile, run } from "../../engine/client.ts";
import { fetchPack } from "../../engine/packs.ts";

export const pageEngine: Engine = {
  compile: (source) => compile(source),
  run,
  check: async (exercise, source) => check(await fetchPack(exercise), source),
};
