/** Tests that the exercises on functions and strings share. */
import { type Data, eachCase, type Test, type Tester, type Turn } from "stepwise/checks";
import { aspect } from "../calls.ts";

type Calls = readonly (readonly Data[])[];
type Answers = readonly string[];

export function returnsAString(calls: Calls): Test {
  return aspect("It returns a string", calls, ({ value }) => typeof value === "string");
}

/** What a call returned, or "" if that is not a string. */
export function textOf({ value }: Turn): string {
  return typeof value === "string" ? value : "";
}

/** Calls a function whose job is to print. */
export function printing(t: Tester, args: readonly Data[] = []): Turn {
  const turn = t.run({ args });
  if (turn.isEmpty && typeof turn.value === "string")
    turn.should("print its words", "only returned them", "Use console.log to show them.");
  return turn;
}

/** In each case, a whole program must call the function at some time while it takes the answers. */
export function programCalls(name: string, cases: readonly (readonly [string, Answers])[]): Test {
  return eachCase(name, cases, (t, [wanted, answers]) =>
    t.play(
      function* (opening) {
        let turn = opening;
        const calls = [...opening.calls];
        for (const answer of answers) {
          if (!turn.asks) break;
          turn = yield answer;
          calls.push(...turn.calls);
        }
        if (!calls.includes(wanted))
          turn.should(`have called ${wanted}`, "did not", "A call needs the name, and then parentheses.");
      },
      { watch: [wanted] },
    ),
  );
}

/** What `differences` does for a function, for the number that a whole program says in `phrase`. */
export function saysMore(name: string, phrase: string, cases: readonly [Answers, Answers, number][]): Test {
  return eachCase(name, cases, (t, [fewer, more, gain]) => {
    const first = t.run({ answers: fewer });
    const before =
      first.values(phrase).at(-1) ?? first.should(`say "${phrase.replace("#", "…")}" with a number`);
    const why = `With the answers ${fewer.join(" and ")} its number was ${before}, and this should be ${gain} more.`;
    t.run({ answers: more }).expectValue(phrase, before + gain, why);
  });
}
