import { test } from "vitest";
import { helpersOf } from "../../src/core/lessons/references.ts";
import { loadPacks } from "../../src/node/packs.ts";
import { LESSONS } from "../support/lessons.ts";
import { expectAlike } from "../support/stripper.ts";

const packs = await loadPacks();

test.each(LESSONS.map(({ file, fences }) => [file, fences]))(
  "the stripper and esbuild agree on the samples of %s",
  async (_, fences) => {
    for (const fence of fences)
      await expectAlike(fence.source, { answers: fence.answers, helpers: helpersOf(fence, packs) });
  },
);
