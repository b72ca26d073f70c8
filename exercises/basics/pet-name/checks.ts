import { defineChecks, eachCase, type Test } from "stepwise/checks";
import { enter } from "../answers.ts";
import { keyWordsTest } from "../firstRules.ts";

const NAMES = ["Spark", "Luna", "Old Smoke"];

const names = (words: string): Test =>
  eachCase(`The name comes after "${words}"`, NAMES, (t, name) =>
    enter(t, [name]).expect(`${words} ${name}`),
  );

export default defineChecks([
  names("here comes"),
  names("sleep well"),
  keyWordsTest(["here comes", "sleep well"], ["Spark"]),
]);
