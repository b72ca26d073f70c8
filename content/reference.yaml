# docs/exercises/lessons.md describes the fields.

- title: Printing and asking
  entries:
    - term: Print
      also: [console.log, log, output, ";", semicolon]
      lesson: basics/first-program
      text: Commas put several values on one line. A `;` ends the instruction.
      example: console.log("Coins:", 2 + 3);
      prints: "Coins: 5"
    - term: Ask
      also: [prompt, input]
      lesson: basics/variables
      text: "`prompt` always gives a string. Put `Number( )` round it for a number."
      example: |
        const age = Number(prompt("Age?"));
        console.log(age + 1);
      answers: ["12"]
      prints: |
        Age? 12
        13
    - term: Comments
      also: ["//", "/*", "/**", "*/"]
      lesson: basics/first-program
      text: The computer skips them.
      example: |
        // To the end of the line.
        /** What a function is for. */

- title: Variables and types
  entries:
    - term: const and let
      also: [const, let, variable, "=", var]
      lesson: basics/while
      text: A `const` keeps its value. A `let` can be given a new one.
      example: |
        const PRIZE = 10;
        let coins = 5;
        coins = coins + PRIZE;
        coins → 15
    - term: Types
      also: [":", boolean]
      lesson: basics/types
      text: A type goes after the name, with a colon.
      example: |
        const lives: number = 3;
        const hero: string = "Ada";
        const hasKey: boolean = false;
        const bag: string[] = [];
    - term: Short updates
      also: ["++", "--", "+=", "-=", "*=", "/=", increment]
      lesson: bagels/secret-string
      text: "`n += 5` is `n = n + 5`, and so for `-=`, `*=` and `/=`. `++` adds 1, and `--` takes 1 away."
      example: |
        let n = 10;
        n += 5;
        n++;
        n → 16
    - term: Text to number, and back
      also: [convert, nan, parseint, string to number, number to string]
      lesson: basics/types
      text: '`NaN` means "not a number".'
      example: |
        Number("2.5") → 2.5
        Number("two") → NaN
        Number("") → 0
        String(7) → "7"

- title: Numbers
  entries:
    - term: Sums
      also: ["+", "-", "*", "/", "%", number, arithmetic, maths, math, multiply, divide, remainder, operator]
      lesson: basics/values
      text: Brackets come first, then `*`, `/` and `%`, then `+` and `-`. `%` is the remainder.
      example: |
        2 + 3 * 4 → 14
        (2 + 3) * 4 → 20
        7 - 10 → -3
        15 / 6 → 2.5
        15 % 6 → 3
    - term: Whole numbers
      also: [math.floor, floor, math.round, round, rounding, number.isinteger, isinteger, integer]
      lesson: guess/bug-hunt
      text: "`floor` rounds down, and `round` goes to the nearest."
      example: |
        Math.floor(4.9) → 4
        Math.round(4.9) → 5
        Number.isInteger(4) → true
        Number.isInteger(4.9) → false
    - term: Random numbers
      also: [random, math.random, dice, die]
      lesson: basics/tiny-game
      text: "`Math.random()` is from 0 to just under 1. This rolls a die, from 1 to 6."
      example: |
        const luck = Math.random();
        const roll = Math.floor(luck * 6) + 1;
        roll >= 1 && roll <= 6 → true

- title: Choices
  entries:
    - term: Comparing
      also: ["===", "!==", "==", "!=", "<", ">", "<=", ">=", comparison, compare, less than, greater than]
      lesson: basics/compare
      text: "`===` compares, and `=` stores. Write `===` and `!==`, never `==` or `!=`."
      example: |
        let n = 5;
        n === 5 → true
        n !== 5 → false
        n < 5 → false
        n <= 5 → true
        n > 4 → true
        n >= 6 → false
    - term: And, or, not
      also: ["&&", "||", "!", "&", "|", and, or, not]
      lesson: basics/and-or-not
      text: Each side must be a whole comparison.
      example: |
        const n = 9;
        n >= 1 && n <= 6 → false
        n < 1 || n > 6 → true
        !(n > 6) → false
    - term: if and else
      also: [if, else, else if, if else, if statement, condition]
      lesson: basics/compare
      text: Only the first block that fits is run. `else if` and `else` can be left out.
      example: |
        const coins = 50;
        if (coins >= 100) {
          console.log("Castle");
        } else if (coins >= 10) {
          console.log("Sword");
        } else {
          console.log("Keep saving");
        }
      prints: Sword

- title: Loops
  entries:
    - term: while
      also: [loop, while loop, repeat]
      lesson: basics/while
      text: Repeats for as long as the condition is true.
      example: |
        let size = 3;
        while (size < 20) {
          size = size * 2;
        }
        size → 24
    - term: for
      also: [loop, for loop, repeat]
      lesson: basics/for
      text: Where to start, how long to go on, and how to step.
      example: |
        for (let n = 1; n <= 2; n++) {
          console.log("Room", n);
        }
      prints: |
        Room 1
        Room 2
    - term: for...of
      also: [loop, for of, for each]
      lesson: basics/strings
      text: Once for each item of an array, or character of a string.
      example: |
        for (const item of ["key", "lamp"]) {
          console.log(item);
        }
      prints: |
        key
        lamp
    - term: break and continue
      also: [break, continue, exit a loop, stop a loop]
      lesson: bagels/loops-in-loops
      text: "`continue` skips to the next time round. `break` leaves the nearest loop."
      example: |
        for (const n of [1, 2, 3, 4]) {
          if (n === 1) {
            continue;
          }
          if (n === 3) {
            break;
          }
          console.log(n);
        }
      prints: "2"

- title: Functions
  entries:
    - term: A function that does a job
      also: [function, void, parameter, call]
      lesson: basics/functions
      text: Each parameter has a type. `void` means that nothing comes back.
      example: |
        function cheer(name: string): void {
          console.log(`Go, ${name}!`);
        }
        cheer("Ada");
      prints: Go, Ada!
    - term: A function that gives an answer
      also: [function, return]
      lesson: basics/return
      text: "`return` ends the function, and hands a value to the caller. It prints nothing."
      example: |
        function double(n: number): number {
          return n * 2;
        }
        double(5) + 1 → 11
    - term: Passing an array
      also: [in place]
      lesson: wheel/the-callers-array
      text: A function gets a copy of a number or a string, but the caller's very own array.
      example: |
        function wipe(all: number[]): void {
          all[0] = 0;
        }
        const cards = [7, 8];
        wipe(cards);
        cards → [0, 8]

- title: Strings
  entries:
    - term: Building text
      also: [string, "+", "`", "${}", template literal, concatenation]
      lesson: bagels/what-to-say
      text: "`+` joins when either side is a string. Between backticks, `${ }` puts in a value."
      example: |
        const n = 2;
        "Turn " + n + 1 → "Turn 21"
        `Turn ${n + 1}` → "Turn 3"
    - term: Characters
      also: [string, length, index, charcodeat]
      lesson: basics/strings
      text: Indexes start at 0.
      example: |
        const word = "Gem";
        word.length → 3
        word[0] → "G"
        word[3] → undefined
        word.charCodeAt(0) → 71
        "A" < "B" → true
    - term: Looking in a string
      also: [includes, startswith, indexof, contains]
      lesson: wheel/twenty-six-flags
      text: Capitals count. `indexOf` gives -1 for "not there".
      example: |
        const word = "Dragon";
        word.includes("rag") → true
        word.startsWith("d") → false
        word.indexOf("a") → 2
        word.indexOf("z") → -1
    - term: Changing case
      also: [touppercase, tolowercase, uppercase, lowercase, upper case, lower case]
      lesson: wheel/vowels
      text: You get a new string. The old one never changes.
      example: |
        const word = "Gem";
        word.toUpperCase() → "GEM"
        word.toLowerCase() → "gem"
        word → "Gem"

- title: Arrays
  entries:
    - term: Making and changing an array
      also: [array, list, push, append, fill, "[]"]
      lesson: basics/arrays
      text: "`push` adds to the end, even of a `const` array."
      example: |
        const finds: number[] = [4, 1];
        finds.push(6);
        finds[0] = 9;
        finds → [9, 1, 6]
        new Array(3).fill(0) → [0, 0, 0]
    - term: Looking in an array
      also: [array, length, index, includes, indexof]
      lesson: basics/arrays
      text: The last index is one less than the length.
      example: |
        const bag = ["key", "lamp"];
        bag.length → 2
        bag[1] → "lamp"
        bag[2] → undefined
        bag.includes("key") → true
        bag.indexOf("lamp") → 1
    - term: join and split
      also: [join, split]
      lesson: bagels/sort-and-join
      text: From an array to a string, and back.
      example: |
        [4, 5].join(" + ") → "4 + 5"
        "a b".split(" ") → ["a", "b"]
        "45".split("") → ["4", "5"]
    - term: sort and reverse
      also: [sort, reverse]
      lesson: bagels/sort-and-join
      text: Both change the array in place. `sort` uses dictionary order, even for numbers.
      example: |
        ["b", "a"].sort() → ["a", "b"]
        [9, 10].sort() → [10, 9]
        [1, 2].reverse() → [2, 1]
