import { answerFormOf } from "../../core/exercises/answer.ts";
import type { Pack } from "../../core/exercises/pack.ts";
import { packJson } from "../../core/exercises/packJson.ts";
import type { ListedExercise } from "../../core/protocol/addedContent.ts";

export function listedExercise(pack: Pack): ListedExercise {
  const { id, title, functionName, isClass, sealed } = packJson(pack);
  return { id, title, functionName, isClass, sealed, form: answerFormOf(pack) };
}
