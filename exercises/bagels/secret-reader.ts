/** Reads the secret that a program tells when a round is lost, as in "The answer was 045". */
import type { Text } from "stepwise/checks";

const ANSWER_WAS = "answer was";

export function tellsAnySecret(text: Text): boolean {
  return text.says(`${ANSWER_WAS} #`);
}

/** Whether "answer was" is followed at once by this secret, as `045` or as `0 4 5`. */
export function tellsSecret(text: Text, secret: string): boolean {
  return [secret, [...secret].join(" ")].some((digits) => text.says(`${ANSWER_WAS} ${digits}`));
}

/** The digits that follow each "answer was", for a game whose secrets have this length. */
export function secretsTold(text: Text, length: number): string[] {
  const rest = text.after(ANSWER_WAS);
  return rest.isEmpty ? [] : [firstSecretIn(rest, length), ...secretsTold(rest, length)];
}

function firstSecretIn(text: Text, length: number): string {
  // The digits may be set apart, as in "0 4 5", so numbers are joined until there are enough.
  let joined = "";
  for (const number of text.digits) if (joined.length < length) joined += number;
  if (joined.length <= length) return joined;
  // Too many digits may mean that another number came first, as in "the 3-digit number 365".
  return text.sentences()[0]?.digits.find((number) => number.length === length) ?? joined;
}

/** All of the text, if it tells no secret. */
export function beforeSecret(text: Text): Text {
  return text.before(`${ANSWER_WAS} #`);
}

/** "Your answer was 123" repeats a guess, and tells no secret. */
export function withoutEcho(text: Text): Text {
  return text.without(`your ${ANSWER_WAS}`);
}
