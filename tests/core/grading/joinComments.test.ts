import fc from "fast-check";
import { expect, test } from "vitest";
import { joinComments } from "../../../src/core/grading/manualEdit.ts";

test.each([
  ["both start one", "", "theirs", "mine", "theirs\nmine"],
  ["a changed line keeps its place", "a\nb\nc", "a\nb\nc\nx", "a!\nb\nc", "a!\nb\nc\nx"],
  ["so does one above a line that is new", "a", "a\nx", "a!", "a!\nx"],
  ["both change one line", "a", "a?", "a!", "a?\na!"],
  ["a second blank line is new", "a\n\nb", "x\na\n\nb", "a\n\nb\n\nc", "x\na\n\nb\n\nc"],
  ["a line that either took out is gone", "a\nb\nc", "b\nc", "a\nb", "b"],
])("%s", (_, was, theirs, mine, joined) => {
  expect(joinComments(was, theirs, mine)).toBe(joined);
});

test("two people who each type a line, and whose saves may come twice, end with those two lines", () => {
  const step = fc.record({ who: fc.nat(1), reads: fc.boolean(), isRepeated: fc.boolean() });
  const property = fc.property(fc.array(step, { maxLength: 30 }), (steps) => {
    const people = ["a", "b"].map((letter) => ({ letter, line: "", screen: "" }));
    let stored = "";
    for (const { who, reads, isRepeated } of steps) {
      const person = people[who];
      const { letter, line } = person;
      const was = reads ? stored : person.screen;
      person.screen = line ? was.replace(line, line + letter) : [was, letter].filter(Boolean).join("\n");
      person.line += letter;
      stored = joinComments(was, stored, person.screen);
      if (isRepeated) stored = joinComments(was, stored, person.screen);
      expect(stored.split("\n").sort()).toEqual(people.map(({ line }) => line).filter(Boolean));
    }
  });
  fc.assert(property, { seed: 13 });
});
