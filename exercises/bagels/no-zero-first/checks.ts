import { defineChecks } from "stepwise/checks";
import { everySecret, hasRepeat, placings } from "../digits.ts";
import { canComeUp, everyTime, isDigits } from "../new-secrets.ts";

const ALLOWED = everySecret(3).filter((secret) => !secret.startsWith("0"));

export default defineChecks([
  isDigits(3),
  everyTime("It never starts with 0", "a secret that does not start with 0", (secret) =>
    /^[1-9]/.test(String(secret)),
  ),
  everyTime("No digit comes twice", "three different digits", (secret) => !hasRepeat(String(secret))),
  canComeUp(
    "Every allowed digit can come up in every place",
    [...new Set(ALLOWED.flatMap(placings))],
    placings,
  ),
]);
