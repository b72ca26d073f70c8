import { packFragment, unpackFragment } from "../../../core/base/fragment.ts";
import { isText, shaped } from "../../../core/base/guards.ts";
import { oneLine, shortened } from "../../../core/base/words.ts";
import { CODE_LINK } from "./codeLink.ts";
import { REFUSALS } from "./refusals.ts";

export const LONGEST_TITLE = 60;

export interface SharedGame {
  title: string;
  code: string;
}

const isGame = shaped<SharedGame>({ title: isText, code: isText });

export function gameToFragment({ title, code }: SharedGame): string {
  return packFragment({ title, code }, CODE_LINK);
}

/** Throws an error for the visitor if the link holds no game. */
export function gameFromFragment(fragment: string): SharedGame {
  const shared = unpackFragment(fragment, CODE_LINK);
  if (!isGame(shared)) throw new Error(REFUSALS.damaged);
  return { title: shortened(oneLine(shared.title), LONGEST_TITLE) || "A game", code: shared.code };
}
