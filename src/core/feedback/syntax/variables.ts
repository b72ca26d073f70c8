import type { SyntaxRule } from "./rule.ts";

const RESERVED =
  "new|class|case|default|delete|switch|function|return|continue|break|in|do|if|else|for|while|try|catch|finally|throw|" +
  "true|false|null|const|let|var|import|export|extends|typeof|instanceof|void|with|super|enum|await|yield|static|" +
  "implements|interface|package|private|protected|public|arguments|eval|debugger";
const OWN_WORD = "{at} is one of the language's own words, so it cannot be a name. Choose another.";

/** Slips in making a variable, and in choosing any name. */
export const VARIABLES: SyntaxRule[] = [
  [new RegExp(`\\b(?:let|const|var|function) +(?<at>${RESERVED}|this)(?: *[=:;(]| +of\\b)`), OWN_WORD],
  [new RegExp(`\\bfunction +\\w+ *\\((?:[^()[{<\\n]*,)? *(?<at>${RESERVED}) *[:,)]`), OWN_WORD],
  [
    /\b(?<at>(?:let|const|var) +(?:let|const|var)) +\w/,
    "A variable starts with one word, and this has two. Write let if it will change, or const if it will not.",
  ],
  [
    /\b(?<word>let|const|var) +(?<at>int|float|double|String|string|number|boolean|bool) +(?!of\b|in\b)(?<name>\w+) *[=;]/,
    "A type does not go before the name here. Write {word} {name} = …",
  ],
  [
    /\b(?:let|const|var) +(?<name>\w+)(?<at>\[\w*\]) *[=;]/,
    "Square brackets do not follow the name when an array is made. Write {name} = [ ], with the items inside.",
  ],
  [
    /\b(?:let|const|var|function) +(?<at>(?!enum\b)(?<first>\w+)(?:-| +)(?!of\b|in\b)\w+) *[=:;(]/,
    "{at} cannot be a name, because a name is one word with no space or dash. Join the words, as in secretNumber.",
  ],
  [
    /\b(?:let|const|var|function) +(?<at>\d\w*)/,
    "{at} cannot be a name, because it starts with a digit. Start it with a letter.",
  ],
  [
    /^ *const +(?<at>\w+)(?: *: *[\w[\]]+)? *;/,
    "{at} is a const, so it needs its value straight away. Give it one with =, or use let.",
  ],
  [
    /\b(?:let|const) +(?<name>\w+)(?: *: *[\w[\]]+)? *(?<at>===?|[-+*]=|:=|\+\+)/,
    "A new variable gets its value with one =. Write let {name} = …, or leave out let if {name} exists already.",
  ],
  [
    /^ *(?:let|const) +(?<at>\w+)(?: *: *[\w[\]]+)? +(?:"|\d|\[)/,
    "There is no = between {at} and its value. Put one in.",
  ],
];
