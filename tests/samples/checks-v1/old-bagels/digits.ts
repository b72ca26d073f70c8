import { range } from "stepwise/checks";

export const DIGITS = [..."0123456789"];
const PLACES = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");

/** Where each digit of a secret stands, in words that suit a message. */
export function placings(secret: string): string[] {
  return [...secret].map((digit, index) => `${digit} as the ${PLACES[index]} digit`);
}

export function everyPlacing(length: number): string[] {
  return DIGITS.flatMap((digit) => placings(digit.repeat(length)));
}

export function hasRepeat(secret: string): boolean {
  return new Set(secret).size < secret.length;
}

export function everySecret(length: number): string[] {
  return range(0, 10 ** length - 1)
    .map((number) => String(number).padStart(length, "0"))
    .filter((secret) => !hasRepeat(secret));
}
