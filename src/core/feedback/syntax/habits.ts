import type { SyntaxRule } from "./rule.ts";

/** What follows a Python comment's # is prose, so this rule outranks any other mistake on that line. */
export const HASH_COMMENT: SyntaxRule = [
  /(?<![\w.])#(?= |\w+ \w|\w+ *$)/,
  "# starts a comment in Python. Here a comment starts with //.",
];

/** Ways of writing that belong to Python or Java. */
export const HABITS: SyntaxRule[] = [
  [/[\w)\]"] +(?<at>and) +[\w("!-]/, "and is Python's word. Here, write && between the two conditions."],
  [/[\w)\]"] +(?<at>or) +[\w("!-]/, "or is Python's word. Here, write || between the two conditions."],
  [
    /(?<item>[\w"]+) +(?<at>not +in) +(?<list>\w+)/,
    "not in is Python's way. Here, write !{list}.includes({item}).",
  ],
  [
    /\((?: *\w+) +(?<at>is(?: +not)?) +[\w"]/,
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
    "Here a for loop needs brackets and the word of. Write for (const {name} of {list}) { … }.",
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
    "print is Python's word. Here, write console.log(…) with what to print inside the brackets.",
  ],
  [
    /(?<![\w.])(?<at>lambda) +(?<name>\w+)/,
    "lambda is Python's word. Here, write ({name}) => and then the result.",
  ],
  [
    /(?<list>\b\w+)(?<at>\[[\w -]*:[\w :-]*\])(?<!: *(?:string|number|boolean)\])/,
    "A colon inside [ ] is Python's way to take a part. Here, write {list}.slice(start, end).",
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
