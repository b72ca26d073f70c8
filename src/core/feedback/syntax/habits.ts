import type { SyntaxRule } from "./rule.ts";

/** Ways of writing that belong to Python or Java. */
export const HABITS: SyntaxRule[] = [
  [
    /^ *(?<at>import +(?!type\b)[\w.]+(?: +as +\w+)?|from +[\w.]+ +import\b.*|using +System) *;? *$/,
    "A program here is one file, and cannot import. Remove this line: Math, prompt and console.log are built in.",
  ],
  [/[\w)\]"] +(?<at>AND|OR) +[\w("!-]/, "{at} is not a word here. Write && for and, and || for or."],
  [/\( *[\w.]+ +(?<at>equals) +[\w"]/, "equals is not a word here. To compare, write ===."],
  [
    /[\w)](?<!function|return) +(?<at>mod) +(?!of\b|in\b)[\w(]/,
    "mod is not a word here. For the remainder, write %.",
  ],
  [/\d +(?<at>[xX]) +[\d(]/, "{at} does not multiply. Write * in its place."],
  [
    /^ *(?:(?:let|const|var) +)?(?<name>\w+) *(?<at>:=|<-(?= ))(?=[^\n;]*; *$)/,
    "{at} does not store a value here. Use one =, as in let {name} = …",
  ],
  [
    /(?<!["_])(?<at>""")(?=[_\n])/,
    "Three quotes are Python's way. Here, put text of many lines between backticks, as in `…`.",
  ],
  [
    /^ *(?<at>for *[eE]ach) *\( *(?:(?:const|let|var) +)?(?<name>\w+) +(?:of|in) +/,
    "{at} does not start a loop here. Write for (const {name} of …) { … }.",
  ],
  [
    /\bfor *\( *(?:const|let|var|int|String) +(?<name>\w+) *(?<at>:)(?![^\n]*(?:=|\bof\b|\bin\b))/,
    "Here the word of goes where Java has a colon. Write for (const {name} of …) { … }.",
  ],
  [
    /\bfor *\(? *(?:let +)?(?<name>\w+) *= *(?<from>\w+) +(?<at>to) +(?<last>\w+)/,
    "to is not a word here. Write for (let {name} = {from}; {name} <= {last}; {name}++).",
  ],
  [
    /^ *(?<at>repeat|loop) *(?:\(? *\w+ *\)? *)?\{ *$(?<!^ +\w+\(\w*\) *\{ *)/,
    "{at} does not start a loop here. To do something 3 times, write for (let i = 0; i < 3; i++) { … }.",
  ],
  [/[\w)\]"] +(?<at>and) +[\w("!-]/, "and is Python's word. Here, write && between the two conditions."],
  [/[\w)\]"] +(?<at>or) +[\w("!-]/, "or is Python's word. Here, write || between the two conditions."],
  [
    /(?<item>[\w"]+) +(?<at>not +in) +(?<list>\w+)/,
    "not in is Python's way. Here, write !{list}.includes({item}).",
  ],
  [
    /\((?: *\w+) +(?<at>is(?: +not)?) +(?:"_*"|[\w.]+) *(?:\)|&&|\|\||and\b|or\b)/,
    "{at} is Python's way to compare. Here, write === for equal and !== for not equal.",
  ],
  [
    /(?<![\w.])(?<at>not) +(?!in\b|of\b)(?<name>\w+)/,
    "not is Python's word. Here, write ! before the condition, as in !{name}.",
  ],
  [
    /(?<![\w.])(?<at>elif|elseif|elsif)\b(?! *=)/,
    "{at} is not a word here. Write else if, as two words, with the condition in ( ).",
  ],
  [
    /^ *(?<at>def) +(?<name>\w+)/,
    "def is Python's word. Here, write function {name}(…) and put its body between { and }.",
  ],
  [
    /\bfor *\(? *(?<name>\w+) +in +(?<at>range)\b/,
    "range is Python's way to count. Here, write for (let {name} = 0; {name} < 10; {name}++), with your own limit in place of 10.",
  ],
  [
    /\b(?<at>for +(?<name>\w+) +(?:in|of) +(?<list>\w+))/,
    "Here a for loop needs parentheses and the word of. Write for (const {name} of {list}) { … }.",
  ],
  [
    /^[ }]*(?<word>if|else|while|for|function)\b(?:[^\n?{]{0,200}\))? *(?<at>:) *$/,
    "A colon starts a block in Python. Here, put the lines that belong to this {word} between { and }.",
  ],
  [
    /(?<![\w.])(?<at>f)"/,
    // biome-ignore lint/suspicious/noTemplateCurlyInString: the message shows a template
    "An f before a quote is Python's way. Here, use backticks and a dollar sign: `Hello ${…}`.",
  ],
  [
    /^ *(?<at>print) +["\w]/,
    "print is Python's word. Here, write console.log(…) with what to print inside the parentheses.",
  ],
  [
    /(?<![\w.])(?<at>lambda) +(?<name>\w+)/,
    "lambda is Python's word. Here, write ({name}) => and then the result.",
  ],
  [
    /(?<list>\b\w+)(?<at>\[[\w -]*:[\w :-]*\])(?<!: *(?:string|number|boolean)\])/,
    "A colon inside [ ] is Python's way to take a part. Here, write {list}.slice(start, end).",
  ],
  [
    /(?:= *|\( *)(?:\([^()\n]*\)|\w+) *(?<at>->)(?! *(?:str|string|int|number|bool|boolean|void)\b)/,
    "An arrow is written with = here. Write => in place of ->.",
  ],
  [/\) *(?<at>->)/, "-> is Python's way to give a return type. Here, use a colon, as in ): number."],
  [
    /(?:^|\() *(?<at>(?:int|float|double|char|String|string|number|boolean|bool)(?:\[\])?) +(?!as\b|in\b|of\b)(?<name>\w+) *[=;]/,
    "A variable starts with let or const here, not with {at}. Write let {name} = …",
  ],
  [
    /^ *(?:(?:public|private|static) +)*(?<at>int|double|String|string|number|boolean|void) +(?<name>\w+) *\([^)\n]*\) *\{/,
    "A function starts with the word function here, not with {at}. Write function {name}(…), with its return type after a colon.",
  ],
  [
    /[(,] *(?<at>(?:int|double|String|string|number|boolean) +(?<name>\w+)) *[,)]/,
    "Here the type comes after the name, with a colon. Write {name}: number or {name}: string.",
  ],
];
