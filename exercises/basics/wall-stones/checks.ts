import { any, defineChecks, differences, examples, generated } from "stepwise/checks";
import { each, returnsANumber } from "../../calls.ts";

export default defineChecks([
  examples("It adds up the stones in all the rows", each([4, 1, 2])),
  examples("A wall with no rows needs no stones", each([0])),
  differences("A new row adds as many stones as its number", [
    [[3], [4]],
    [[9], [10]],
  ]),
  returnsANumber([[4]]),
  generated("Any wall", any.tuple(any.integer(1, 60))),
]);
