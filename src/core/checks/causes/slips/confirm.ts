import { positionOf } from "../../../feedback/code.ts";
import { applied } from "../../../sandbox/changes.ts";
import type { Source } from "../source.ts";
import { keptBetweenCalls, printedNotReturned, returnInLoop, returnTooSoon } from "./functions.ts";
import { lostAnswer, lostCopy, lostResult, madeAgain } from "./lostValues.ts";
import type { Setting, Slip, Suspect } from "./suspect.ts";
import { nameInText, partOfAnswer, textAsNumber } from "./text.ts";

/** Each costs up to one more check. */
const MOST_TRIED = 4;

/** The rarest in right programs come first, since only a few suspects are tried. */
const SLIPS: readonly Slip[] = [
  returnTooSoon,
  lostAnswer,
  lostCopy,
  returnInLoop,
  madeAgain,
  nameInText,
  keptBetweenCalls,
  printedNotReturned,
  lostResult,
  partOfAnswer,
  textAsNumber,
];

export function suspectsIn(source: Source, setting: Setting): Suspect[] {
  return SLIPS.flatMap((slip) => slip(source, setting)).slice(0, MOST_TRIED);
}

/** Names the first suspect whose repair `cures` the failure. */
export async function confirmedSlip(
  source: Source,
  setting: Setting,
  cures: (code: string) => Promise<boolean>,
): Promise<string | undefined> {
  for (const { node, fact, lesson, repair } of suspectsIn(source, setting)) {
    const repaired = applied(source.code, repair);
    if (repaired !== undefined && (await cures(repaired)))
      return `Line ${positionOf(source.code, node.start).line}: ${fact} ${lesson}`;
  }
  return undefined;
}
