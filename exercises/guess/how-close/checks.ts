import { any, defineChecks, examples, generated } from "stepwise/checks";

const number = any.integer(1, 100);
const away = (...gaps: number[]): number[][] =>
  [42, 70].flatMap((secret) => gaps.map((gap) => [secret + gap, secret]));

export default defineChecks([
  examples("The secret itself is right", away(0)),
  examples("A guess from 1 to 5 away is close", away(3, 1, 5, -1, -5)),
  examples("A guess more than 5 above is far", away(6, 30)),
  examples("A guess more than 5 below is far", away(-32, -6)),
  generated("Any guess against any secret", any.tuple(number, number)),
]);
