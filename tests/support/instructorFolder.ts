/** An instructor's folder, `mine/`, with a marker planted in each part that must stay secret. */

export const SECRETS: string[] = [];
let planted = 0;

/** A comment, a name, a string and a number, since compiling or minifying keeps only some of them. */
function plant(prefix: string, markers = SECRETS) {
  const mark = {
    comment: `${prefix}Comment`,
    name: `${prefix}Name`,
    text: `${prefix}Text`,
    number: `${739_184_201 + 1013 * planted++}`,
  };
  markers.push(...Object.values(mark));
  return { ...mark, code: `// ${mark.comment}\nconst ${mark.name} = ["${mark.text}", ${mark.number}];\n` };
}

export const OPEN_MARKERS: string[] = [];
export const FARE_TITLE = 'Fares <b>& "%%id%%" $&';
export const fare = (body: string) => `function fare(stops: number): number {\n  ${body}\n}\n`;
export const RIGHT_FARE = fare("return stops * 30 + 100;");
/** Only the private test tries so long a ride. */
export const SHORT_RIDES_ONLY = fare("return stops > 1000 ? 0 : stops * 30 + 100;");
export const RIGHT_GATE = 'console.log(prompt("Ticket?") === "yes" ? "Come in" : "Stay out");\n';
const checks = (tests: string) =>
  `import { any, defineChecks, examples, generated, test } from "stepwise/checks";\nexport default defineChecks([${tests}]);\n`;
const wrong = (prefix: string, code: string) => {
  const mark = plant(prefix);
  return `// expect: should\n// cause: ${mark.text}\n${mark.code}${code}`;
};
const editedFare = plant("editedFare");
const privateFare = plant("privateFare");
const privateGate = plant("privateGate");
const privateCase = plant("privateCase");
SECRETS.splice(SECRETS.indexOf(privateCase.comment), 2); // A case is data, with no comment and no identifier.

export const ADDED_LAB = `title: Bus week
id: büs-week
exercises:
  - { id: bus/fare, points: 4 }
  - { id: bus/gate, points: 3 }
  - { id: twice, points: 2 }
  - { id: wheel/is-vowel, points: 1 }
  - { id: own/same, points: 1 }
own:
  - id: own/same
    title: The same again
    task: Return the number.
    function: same
    solution: ${JSON.stringify(`${plant("solvedInLab").code}function same(n: number): number { return n; }`)}
    cases:
      - args: [1]
        returns: 1
      - name: ${privateCase.text}
        private: true
        args: [${privateCase.number}]
        returns: ${privateCase.number}
`;

export const INSTRUCTOR_FOLDER = {
  "mine/bus/fare/task.md": `---\ntitle: '${FARE_TITLE}'\nfunction: fare\nsealed: true\nhints: [Multiply first.]\n---\nA ride costs 100, and 30 for each stop. \`fare(1)\` is 130.\n`,
  "mine/bus/fare/starter.ts": fare("return 0;"),
  "mine/bus/fare/solution.ts": fare(`${plant("solvedFare").code}return 100 + 30 * stops;`),
  "mine/bus/fare/checks.ts": checks(
    'examples("Short rides", [[1], [2]]), generated("Any ride", any.tuple(any.integer(0, 50)))',
  ),
  "mine/bus/fare/right/turned.ts": plant("rightFare").code + RIGHT_FARE,
  "mine/bus/fare/wrong/no-base.ts": wrong("wrongFare", fare("return stops * 30;")),
  "mine/bus/fare/wrong/flat.diff": `// expect: should\n// cause: ${editedFare.text}\n-return 100 + 30 * stops;\n${editedFare.code.replace(/^(?=.)/gm, "+")}+return 100;\n`,
  "mine/bus/gate/task.md":
    '---\ntitle: The gate\nsealed: true\n---\nAsk for a ticket. Say "Come in" to yes, and "Stay out" to anything else.\n',
  "mine/bus/gate/starter.ts": "// Ask here.\n",
  "mine/bus/gate/solution.ts": plant("solvedGate").code + RIGHT_GATE,
  "mine/bus/gate/checks.ts": checks(`test("It answers", (t) => {
    t.run({ answers: ["yes"] }).expect("come in", ["stay out"]);
    t.run({ answers: ["no"] }).expect("stay out", ["come in"]);
  })`),
  "mine/bus/gate/right/same.ts": plant("rightGate").code + RIGHT_GATE,
  "mine/bus/gate/wrong/open.ts": wrong("wrongGate", 'prompt("Ticket?");\nconsole.log("Come in");\n'),
  "mine/twice/task.md": "---\ntitle: Twice\nfunction: twice\n---\nDouble a number.\n",
  "mine/twice/starter.ts": "function twice(n: number): number {\n  return 0;\n}\n",
  "mine/twice/solution.ts": `function twice(n: number): number {\n${plant("openTwice", OPEN_MARKERS).code}return 2 * n;\n}\n`,
  "mine/twice/checks.ts": checks('examples("It doubles", [[1], [4]])'),
  "mine/labs/bus.yaml": ADDED_LAB,
  "mine/private/bus/fare/checks.ts":
    privateFare.code + checks(`examples("${privateFare.text}", [[1], [${privateFare.number}]])`),
  "mine/private/bus/gate/checks.ts":
    privateGate.code +
    checks(
      `test("${privateGate.text}", (t) => { t.run({ answers: ["${privateGate.number}"] }).expect("stay out", ["come in"]); })`,
    ),
};
