import { defineChecks, eachCase, type Test } from "stepwise/checks";
import { takes } from "../../asking.ts";

function answering(name: string, answers: readonly string[], due: boolean): Test {
  return eachCase(name, answers, (t, answer) =>
    takes(t, { expectTaken: (turn) => turn.expectReturn(due) }, answer),
  );
}

export default defineChecks([
  answering("An answer that starts with y means yes", ["y", "yes", "yellow", "y n", "yes, why not"], true),
  answering("An answer that starts with Y means yes", ["Y", "YES", "Yeah!"], true),
  answering("An answer that starts with n or N means no", ["n", "no", "N", "no, yes"], false),
  answering(
    "Any other answer means no",
    ["", "okay", "maybe", "sure", "1", "true", ..."abcdefghijklmopqrstuvwxzXZ0|,?[/^"],
    false,
  ),
  eachCase(
    "It asks once, and returns a value",
    ["y", "n"],
    (t, answer) => {
      const turn = t.run({ answers: [answer] });
      if (turn.value === undefined) turn.expectReturn(answer === "y");
    },
    { weight: 2 },
  ),
]);
