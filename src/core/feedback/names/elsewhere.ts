/** What beginners bring from Python, Java, web pages and Node, and what to write here instead. */
import type { Code } from "../code.ts";

const python = (instead: string): string => `{name} is Python's word. Here, write ${instead}.`;
const missing = (advice: string): string => `There is no {name} here. ${advice}`;

const PRINT = "Print with console.log(…).";
const ASK = 'Ask with prompt, as in const answer = prompt("Your name?").';
const BUILT_IN = "Delete this line: prompt is built in, and needs no setting up.";
const WHOLE_NUMBER = "For a whole number from 1 to 6, write Math.floor(Math.random() * 6) + 1.";

/**
 * Names, with spaces between them, and their answer. A name that ends in ( must be called, and the longest name that
 * fits is used. In an answer, {name} is that name, and {value} is what the learner put in its brackets.
 */
const ANSWERS: [names: string, answer: string][] = [
  ["print(", python("console.log(…)")],
  ["input( raw_input(", python("prompt(…)")],
  ["len(", python("{value}.length")],
  ["True", python("true")],
  ["False", python("false")],
  ["None", python("null")],
  ["int( float(", python("Number({value})")],
  ["str(", python("String({value})")],
  ["bool(", python("Boolean({value})")],
  ["list(", python("Array.from({value})")],
  ["type(", python("typeof {value}")],
  ["ord(", python("{value}.charCodeAt(0)")],
  ["chr(", python("String.fromCharCode({value})")],
  ["not(", python("!({value})")],
  ["sorted(", python("{value}.toSorted()")],
  ["reversed(", python("{value}.toReversed()")],
  ["enumerate(", python("{value}.entries()")],
  ["range", python("for (let i = 0; i < 10; i++), with your own limit")],
  ["pass", python("nothing at all: a block may be empty")],
  ["elif", python("else if")],
  ["self", python("this")],
  ["sum(", "sum is not built in, as it is in Python. Add up the numbers in a loop, or write that function."],
  ["random", python("Math.random()")],
  ["random.randint random.randrange randint( rand(", missing(WHOLE_NUMBER)],
  ["random.choice", missing("Write {value}[Math.floor(Math.random() * {value}.length)].")],
  ["random.shuffle", missing("To shuffle an array, write a loop that swaps each item with a random one.")],
  ["abs( round( floor( ceil( sqrt( max( min( pow( trunc(", "{name} belongs to Math. Write Math.{name}(…)."],
  ["log", "log belongs to console. Write console.log(…), with a dot."],
  ["Integer.parseInt Double.parseDouble Convert.ToInt32", missing("Write Number({value}).")],

  [
    "alert System System.out.println System.out.print Console.WriteLine Console.Write println printf puts( echo( cout " +
      "document.write document.writeln",
    missing(PRINT),
  ],
  [
    "process.stdout.write process.stdout Deno.stdout sys.stdout",
    missing("console.log prints a whole line, so join the pieces in a string first, and then print that."),
  ],
  ["confirm", missing('Ask with prompt and compare the answer, as in prompt("Again?") === "yes".')],
  [
    "readline readLine readlineSync readlineSync.question rl rl.question process.stdin process.argv Deno.stdin " +
      "Deno.args Scanner scanf cin Console.ReadLine",
    missing(ASK),
  ],
  ["promptSync PromptSync createPrompt createInterface readline.createInterface rl.close", missing(BUILT_IN)],
  ["require", missing("A program is one file, so delete this line. prompt and console.log are built in.")],
  ["module exports", missing("Delete this line: the tests find your functions by their names.")],
  [
    "process.exit Deno.exit System.exit sys.exit exit( quit(",
    missing(
      "A program ends after its last line. To get there sooner, leave a loop with break, or a function with return.",
    ),
  ],
  [
    "setTimeout setImmediate queueMicrotask sleep( time.sleep Thread.sleep",
    missing(
      'A program cannot wait for time to pass, so do the next thing at once. To pause, write prompt("Press Enter").',
    ),
  ],
  [
    "setInterval requestAnimationFrame clearInterval clearTimeout",
    missing("A program has no timers. To do something again and again, use a loop."),
  ],
  ["performance", missing("Time is not measured, so count the steps that your code takes instead.")],
  ["endif endwhile endfor", "{name} is not a word here. A block ends with its }, and break leaves a loop."],
  ["assert(", missing("Write console.assert(…), which prints a line if its condition is false.")],
  [
    "fetch XMLHttpRequest WebSocket",
    missing("A program cannot use the internet, so put the data that it needs in an array."),
  ],
  ["localStorage sessionStorage", missing("Nothing is kept between runs, so keep your values in variables.")],
  ["crypto", missing("For a random number, use Math.random().")],
  [
    "window.prompt window.console window.Math window.structuredClone",
    "There is no window here. Delete window. from the front, and the rest works.",
  ],
  [
    "document window navigator addEventListener",
    missing("A program has no web page. Print with console.log, and ask with prompt."),
  ],
  [
    "process Deno Bun",
    missing(
      "A program cannot reach the computer that it runs on. Print with console.log, and ask with prompt.",
    ),
  ],
];

const BY_NAME = new Map(
  ANSWERS.flatMap(([names, answer]) => names.split(" ").map((name) => [name, answer] as const)),
);

/** The answer for the unknown name at `start`, if it comes from elsewhere. */
export function fromElsewhere({ masked }: Code, start: number): string | undefined {
  const [, path = "", bracket = "", value = ""] =
    /^([\p{ID_Continue}$.]+)(?: *(\()(?:([\p{ID_Continue}$.]{1,30})\))?)?/u.exec(
      masked.slice(start, start + 120),
    ) ?? [];
  const parts = path.split(".");
  const paths = parts.map((_, cut) => parts.slice(0, parts.length - cut).join("."));
  // In a web page, window.alert is alert.
  const candidates = [path + bracket, path, path.replace(/^window\./, ""), ...paths];
  const key = candidates.find((candidate) => BY_NAME.has(candidate));
  if (key === undefined) return undefined;
  return BY_NAME.get(key)
    ?.replaceAll("{name}", key.replace("(", ""))
    .replaceAll("{value}", () => value || "value");
}
