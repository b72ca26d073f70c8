import { defineChecks, eachCase, type Tester, type Turn } from "stepwise/checks";

const greet = (t: Tester, name: string): Turn => t.run({ answers: [name] });
const NAMES = ["Ada", "Yusuf", "Mei Ling"];

export default defineChecks([
  eachCase('It asks one question, and then says "hello"', NAMES, (t, name) => greet(t, name).expect("hello")),
  eachCase("It prints the name that the player typed", NAMES, (t, name) =>
    greet(t, name).expect(name, [], "Print the name that the player typed."),
  ),
]);
