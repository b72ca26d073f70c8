import type { SyntaxRule } from "./rule.ts";

const TWO_WAYS = "Write either function {name}(…) { … } or const {name} = (…) => { … }.";

/** Slips in making or calling a function. */
export const FUNCTIONS: SyntaxRule[] = [
  [/^ *(?<at>function +(?<name>\w+) *=)/, `This mixes two ways to make a function. ${TWO_WAYS}`],
  [
    /^ *(?<at>(?:const|let|var) +(?:function +)?(?<name>\w+) *\()[^()\n]*\)[^\n]*\{/,
    `This mixes two ways to make a function. ${TWO_WAYS}`,
  ],
  [
    /^ *(?:const|let|var) +(?<name>\w+) *= *\([^()\n]*\)(?: *: *[\w[\]]+)? *(?<at>\{)/,
    "The arrow of {name} is missing. Put => before this {.",
  ],
  [
    /^(?<at>function) *\(/,
    "This function has no name. Put one after the word function, as in function greet(…).",
  ],
  [
    /\bfunction +\w+ *\((?:[^()\n]*,)? *(?<at>let|const|var) +(?<name>\w+)/,
    "A parameter needs no {at}. Write just {name} and its type.",
  ],
  [
    /\bfunction +\w+ *\((?:[^()<[{\n]*,)? *(?<name>[a-pr-zA-Z]+)\b(?:[^()<[{\n]*,) *(?<at>\k<name>) *[:,)]/,
    "Two parameters are called {at}. Give each its own name.",
  ],
  [
    /^function +(?<at>\w+) *\([^()\n]*\)(?: *: *[\w[\]]+)? *\n +(?=\w)/,
    "The lines of {at} must go between { and }. Add a { at the end of this line, and a } after its last line.",
  ],
  [
    /^ *(?<at>call) +(?<name>\w+) *[(;]/,
    "call is not a word here. To call a function, write just {name}(…).",
  ],
  [
    /\bfunction +\w+\([^()\n]*: *\w+ +(?<at>\w+) *:/,
    "Nothing separates {at} from the parameter before it. Put a comma between them.",
  ],
  [
    /^ *(?<at>(?!function\b)(?:fu\w{1,8}|fn\w*|fc\w+)) +(?<name>\w+) *\(/,
    "{at} should be the word function. Write function {name}(…).",
  ],
  [
    /^ *function +(?<at>\w+) *[{:]/,
    "{at} needs parentheses after its name, even with no parameters. Write function {at}().",
  ],
  [
    /^ *function +(?<name>\w+) *\([^()\n]*\) *(?<at>=>|=|string|number|boolean|void)(?![=>])/,
    "{at} cannot come straight after the parentheses of {name}. Put a colon and the return type there, and then {.",
  ],
  [
    /^ *function +(?<name>\w+) *\([^()\n]*\)(?: *: *[\w[\]]+)? *(?<at>;)\s*\{/,
    "This ; separates {name} from its body. Remove it.",
  ],
  [
    /^ *function +(?<name>\w+) *\( *(?<at>"_*"|\d+)/,
    "A parameter is a name, not a value. Put a name here, and give {at} when you call {name}.",
  ],
  [
    /^(?<at>(?!(?:if|for|while|switch|catch|function)\b)\w+)\((?:\w+: [^()\n]*|)\)(?: *: *[\w[\]]+)? *\{/,
    "To make a function, start with the word function. Write function {at}(…).",
  ],
  [
    /\w\( *(?:\w+ *, *)*(?<at>(?<name>\w+) *: *(?:string|number|boolean))[^(){}\n]*\)\)*;(?<!(?:function|:) [^\n]*)/,
    "Types belong where a function is made, not where it is called. Here, write just {name}.",
  ],
];
