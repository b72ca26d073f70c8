import type { SyntaxRule } from "./rule.ts";

const KEYWORDS = "return|case|typeof|throw|in|of|from|import|as|else|void|await|yield|type|extends|default";
const RESERVED =
  "new|class|case|default|delete|switch|function|return|continue|break|in|do|if|for|while|try|this|true|false|null|const";

/** Slips in writing TypeScript itself. */
export const SLIPS: SyntaxRule[] = [
  [/\} *(?<at>until) *\(/, "There is no until here. Write while, with the opposite condition."],
  [
    /^ *return +(?<at>(?!(?:typeof|new|await|void|async|not|function)\b)[A-Za-z]+ +(?!(?:in|as|instanceof|and|or|is)\b)[A-Za-z][\w !.]*);/,
    'Words to return need quotes around them. Write "{at}".',
  ],
  [
    /\bfunction +\w+\([^()\n]*: *\w+ +(?<at>\w+) *:/,
    "Nothing separates {at} from the parameter before it. Put a comma between them.",
  ],
  [
    /(?<![\w.])(?<at>if|while|for|switch) +(?!await\b)[\w!"]/,
    "{at} needs round brackets around what it tests. Write {at} (…) { … }.",
  ],
  [
    /^[ }]*(?:else +)?(?<at>if|while) *(?:\( *\) *)?\{/,
    "This {at} has no condition. Put one in round brackets after it, as in {at} (guess < 10).",
  ],
  [
    /\b(?<at>else) *\([^\n]{0,200}\) *\{/,
    "else takes no condition. Write else if (…), or remove the condition.",
  ],
  [
    /\bif *\([^\n;{]{0,200}\) *(?<at>;) *\{[^{}]*\}\s*else\b/,
    "This ; ends the if before its block begins. Remove it.",
  ],
  [
    /\} *(?<at>;)\s*else\b/,
    "An else must come straight after the } of an if. Remove this ;, and check that the block before it is an if.",
  ],
  [
    /\b(?<word>if|while) *\([^()\n]*\) *(?<at>&&|\|\|)/,
    "The condition of this {word} ends before the {at}. Put one pair of ( ) around the whole of it.",
  ],
  [
    /\bif *\([^\n]{0,200}\) *(?<at>then)\b/,
    "There is no then here. Put the lines that belong to the if between { and }.",
  ],
  [/(?<at>=<)(?![A-Z]\w*[>,])/, "=< is the wrong way round. Write <= for less than or equal."],
  [
    /\b(?:if|while) *\((?:[^()\n]*(?:&&|\|\|))? *[\w.]+ *(?<at>=>)/,
    "=> is the wrong way round. Write >= for greater than or equal.",
  ],
  [/[\w)] *(?<at><>|=!=|=\/=) *[\w"]/, "{at} does not compare here. Write !== for not equal."],
  [
    /[\w)] (?<at>[<>!=] +==?|={4,}) /,
    "{at} is not a sign here. Compare with ===, !==, <= or >=, with no space inside.",
  ],
  [
    /(?<name>\b\w+) *[<>=!]=* *[\w"]+ *(?:&&|\|\|) *(?<at>[<>]=?|[=!]==?) *[\w"]+(?![\w>])/,
    "{at} has nothing on its left. Each comparison must be whole, so write {name} again before it.",
  ],
  [
    /\b(?:if|while) *\([^=\n]{0,80}(?:[-+*/%] *\w+|\w\([^()\n]*\)) *(?<at>=)(?![=>])/,
    "One = stores a value, and that cannot be done here. To compare, write ===.",
  ],
  [
    /\bfor *\( *(?:let +)?\w+ *=[^;()\n]*?(?<at>,)[^;\n]*\) *\{/,
    "The three parts of a for loop are parted by semicolons, not commas. Write for (let i = 0; i < 10; i++).",
  ],
  [
    /\b(?<at>for) *\( *(?:(?:let +)?\w+ *[=<][^;\n]*|[^;\n]*;[^;\n]*)\) *\{ *$/,
    "This for loop needs three parts with two semicolons: a start, a condition and a step. Write for (let i = 0; i < 10; i++).",
  ],
  [
    /^[ }]*(?:else +)?(?<at>If|Else|While|For|IF|ELSE)\b(?: *\{| +if\b| *\([^\n]{0,200}\) *\{)/,
    "{at} must be all in small letters. Capitals matter in code.",
  ],
  [
    /(?:^|\() *(?<at>Let|Const|Function|Return|LET|CONST) +[\w"]/,
    "{at} must be all in small letters. Capitals matter in code.",
  ],
  [
    /^ *(?<at>(?!function\b)(?:fu\w{1,8}|fn\w*|fc\w+)) +(?<name>\w+) *\(/,
    "{at} should be the word function. Write function {name}(…).",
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
    new RegExp(`\\b(?:let|const|var|function) +(?<at>${RESERVED}) *[=:;(]`),
    "{at} is one of the language's own words, so it cannot be a name. Choose another.",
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
  [
    /^ *function +(?<at>\w+) *[{:]/,
    "{at} needs round brackets after its name, even with no parameters. Write function {at}().",
  ],
  [
    /^ *function +(?<name>\w+) *\([^()\n]*\) *(?<at>=>|=|string|number|boolean|void)(?![=>])/,
    "{at} cannot come straight after the brackets of {name}. Put a colon and the return type there, and then {.",
  ],
  [
    /^ *function +(?<name>\w+) *\([^()\n]*\)(?: *: *[\w[\]]+)? *(?<at>;)\s*\{/,
    "This ; parts {name} from its body. Remove it.",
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
  [
    /^ *(?<at>[\w.]+ *[-+*/] *\w+|\d+|"_*") *=(?![=>])/,
    "= stores into the variable on its left, and {at} is not a variable. Put the variable first and the value after.",
  ],
  [
    /^ *(?<at>console\.log) +["\w]/,
    "console.log needs round brackets around what it prints. Write console.log(…).",
  ],
  [
    new RegExp(`"_*" *(?<at>(?!(?:${KEYWORDS}|satisfies|instanceof)\\b)[A-Za-z]\\w*)`),
    "Nothing joins the text to {at}. Put a + between them, or move the quote if {at} is part of the text.",
  ],
  [
    new RegExp(`(?<![\\w"}])(?<at>(?!(?:${KEYWORDS})\\b)[A-Za-z]\\w*) +"`),
    "Nothing joins {at} to the text after it. Put a + between them.",
  ],
  [
    /[[(,] *(?<at>(?:"_*"|\d+) +(?:"_*"|\d+))/,
    "Nothing separates the values in {at}. Put a comma between them.",
  ],
  [
    /\b(?:log|prompt)\( *(?<at>(?!(?:typeof|new|await|void|async|not)\b)[A-Za-z]+,? +(?!(?:in|as|instanceof|and|or)\b)[A-Za-z][\w !?.:]*)\)(?<!, +[\w.]+\))/,
    'Words to show need quotes around them. Write "{at}".',
  ],
  [
    /[=(+] *(?<at>(?<times>\d+)(?<name>[a-df-mp-z]\w*|n\w+|x(?![\da-fA-F])))(?<!0b\d+)/,
    "{at} is a number and a name run together. To multiply, write {times} * {name}.",
  ],
];
