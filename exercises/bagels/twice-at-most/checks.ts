import { defineChecks } from "stepwise/checks";
import { DIGITS, everyPlacing, placings } from "../digits.ts";
import { canComeUp, everyTime, isDigits } from "../new-secrets.ts";

/** Every way in which four digits can repeat, with none there three times. */
const SHAPES = "1234 1123 1213 1231 1223 1232 1233 1122 1212 1221".split(" ");
const like = (shape: string): string => `a secret that repeats in the same places as ${shape}`;
const twice = (digit: string): string => `a secret with ${digit} twice`;

function shapeOf(secret: string): string {
  const different = [...new Set(secret)];
  return [...secret].map((digit) => different.indexOf(digit) + 1).join("");
}

const timesIn = (secret: string, digit: string): number => secret.split(digit).length - 1;

function pairsIn(secret: string): string[] {
  const doubled = DIGITS.filter((digit) => timesIn(secret, digit) === 2);
  return (doubled.length > 0 ? doubled : ["no digit"]).map(twice);
}

export default defineChecks([
  isDigits(4),
  everyTime("No digit comes more than twice", "a secret with no digit more than twice", (secret) =>
    DIGITS.every((digit) => timesIn(String(secret), digit) <= 2),
  ),
  canComeUp("Every digit can come up in every place", everyPlacing(4), placings),
  canComeUp("Every digit can come twice", DIGITS.map(twice), pairsIn),
  canComeUp("A secret can have no repeat, one or two, in any places", SHAPES.map(like), (secret) => [
    like(shapeOf(secret)),
  ]),
]);
