# The page sorts these. docs/exercises/lessons.md describes the fields.

- term: program
  lesson: basics/first-program
  text: A list of instructions, which the computer follows from top to bottom.
- term: TypeScript
  also: [javascript, language]
  lesson: basics/first-program
  marked: false
  text: The language that you write here. It is JavaScript, the language of the web, with types added to catch mistakes early.
- term: console
  also: [output]
  lesson: basics/first-program
  text: The box where your program prints, and where the player types answers.
  example: console.log("Hello!");
  prints: Hello!
- term: comment
  also: ["//"]
  lesson: basics/first-program
  text: A note for people, which the computer skips. It starts with `//` and runs to the end of the line.
  example: "const lives = 3; // Be generous."
- term: error
  also: [crash, error message]
  lesson: basics/first-program
  text: The computer's way of saying that it got stuck, and on which line. It is not a bad mark, and every programmer sees dozens a day.
- term: plan
  also: [algorithm, outline]
  lesson: basics/first-program
  text: The steps of a program, in plain words and in order. You write it first, because words are easier to move than code.

- term: card
  also: [cards, plan card]
  lesson: basics/first-plan
  text: A small step of a plan that the computer already knows how to do. A plan made of cards can be played before there is any code.
- term: big card
  lesson: basics/plan-the-rooms
  text: A card that does the work of several small ones. It is played for you until you refine it, by putting smaller steps inside it.
- term: shell
  lesson: basics/values
  text: A box where you type one piece of code and see its value at once. It is a good place to find things out.
- term: value
  lesson: basics/values
  text: A piece of information that a program can use, such as `7`, `"dragon"` or `true`.
- term: number
  also: [decimal, float]
  lesson: basics/values
  text: A value that you can do sums with, whole or not. It has no quotes.
  example: 10 / 4 → 2.5
- term: string
  also: [text, quotes]
  lesson: basics/values
  text: A piece of text, written between quotes. Digits in quotes are text too.
  example: '"2" + "3" → "23"'

- term: variable
  lesson: basics/variables
  text: A name that holds a value. Wherever you write the name, it means the value kept there.
  example: |
    const coins = 5;
    coins + 1 → 6
- term: const
  also: [constant]
  lesson: basics/while
  text: Makes a variable that keeps one value for good. Use `let` for one that must change.
  example: const pet = "dragon";
- term: prompt
  also: [input]
  lesson: basics/variables
  text: Shows a question, waits, and gives back what the player typed. The answer is always a string.
  example: const food = prompt("Lunch?");
  answers: [toast]
- term: backtick
  also: ["`"]
  lesson: basics/variables
  text: The slanted quote, `` ` ``, that goes round a template literal. On many keyboards it is to the left of the 1.
- term: template literal
  also: ["${}", "${", "$", template string, interpolation]
  lesson: basics/variables
  text: A string between backticks. Whatever is inside `${ }` is worked out, and put into the text.
  example: |
    const age = 300;
    `I am ${age}` → "I am 300"

- term: if
  also: [if statement, if else, choice]
  lesson: basics/if
  text: Runs a block only when its condition is true. An `else` after it runs when the condition is false.
  example: |
    const keys = 2;
    if (keys > 0) {
      console.log("Open");
    }
  prints: Open
- term: condition
  lesson: basics/if
  text: A question whose answer is `true` or `false`, such as `guess < secret`. An `if` or a loop uses one to decide what happens next.
- term: block
  also: [braces, curly brackets, "{}", "{", "}"]
  lesson: basics/if
  text: Some lines between braces, `{` and `}`, that run together.
- term: indent
  also: [indentation]
  lesson: basics/if
  marked: false
  text: To start a line with spaces, two for each block that it is in. The computer does not mind, but you can see at a glance what belongs where.
- term: assignment
  also: ["=", assign]
  lesson: basics/if
  marked: false # An underlined sign looks like another sign.
  text: Keeping a value in a variable, with one `=`. Read it as "becomes".
  example: |
    let coins = 5;
    coins = coins + 2;
    coins → 7
- term: comparison
  also: ["===", "!==", compare, equal, equals]
  lesson: basics/if
  marked: false
  text: A question about two values, answered with `true` or `false`. `===` asks whether they are exactly the same, and `!==` whether they differ.
  example: |
    2 + 2 === 4 → true
    3 > 5 → false

- term: random number
  also: [random, chance, luck]
  lesson: basics/tiny-game
  marked: Math.random()
  text: A number that nobody can know in advance. `Math.random()` gives one from 0 up to just under 1, and a little arithmetic makes it a roll of a die.
  example: Math.floor(Math.random() * 6) + 1;

- term: bug
  also: [debug, debugging]
  lesson: basics/types
  text: A mistake in a program. To hunt one, make it happen, explain it, change one thing, and test again.
- term: NaN
  also: [not a number]
  lesson: basics/types
  text: Short for "not a number". It is what `Number` gives when it cannot read the text.
  example: Number("twelve") → NaN
- term: type
  also: [annotation, type error]
  lesson: basics/types
  text: The kind of a value, such as `number`, `string` or `boolean`. Write it after a colon, and the editor warns you when a value does not fit.
  example: 'const hero: string = "Ada";'
- term: remainder
  also: ["%", modulo, modulus, mod, percent]
  lesson: basics/types
  text: What is left over after a division. Its sign is `%`, which has nothing to do with percentages.
  example: 7 % 6 → 1

- term: boolean
  also: ["true", "false", bool]
  lesson: basics/compare
  text: A value that is either `true` or `false`.
  example: |
    const isRich: boolean = 500 > 100;
    isRich → true
- term: branch
  also: [else, else if, elif]
  lesson: basics/compare
  marked: else if
  text: One of the ways through an `if`, `else if` and `else`. Only the first branch that fits is run.

- term: and
  also: ["&&"]
  lesson: basics/and-or-not
  text: Written `&&`. It is true when both sides are true.
  example: true && false → false
- term: or
  also: ["||"]
  lesson: basics/and-or-not
  text: Written `||`. It is true when at least one side is true.
  example: true || false → true
- term: not
  also: ["!"]
  lesson: basics/and-or-not
  text: Written `!`. It turns true into false, and false into true.
  example: "!true → false"
- term: integer
  also: [whole number, int]
  lesson: basics/and-or-not
  text: A whole number, such as 3, 0 or -12.
  example: Number.isInteger(2.5) → false

- term: let
  lesson: basics/while
  text: Makes a variable that can be given a new value later. You write `let` only once, to make it.
  example: |
    let lives = 3;
    lives = lives - 1;
    lives → 2
- term: loop
  also: [repeat, iteration]
  lesson: basics/while
  text: Code that runs a block again and again. Use `while` to wait for something to happen, and `for` when you know how many times.
- term: while loop
  also: [while]
  lesson: basics/while
  marked: while
  text: Tests its condition, runs its block if that is true, and goes back to test again.
  example: |
    let size = 3;
    while (size < 20) {
      size = size * 2;
    }
    size → 24
- term: endless loop
  also: [infinite loop, forever]
  lesson: basics/while
  marked: false
  text: A loop whose condition never becomes false. Nothing breaks if you write one, because the page stops it and shows you the line.
- term: stepper
  also: [debugger]
  lesson: basics/while
  marked: Step
  text: The tool behind the **Step** button. It runs your program one line at a time, and shows each variable as it changes.

- term: for loop
  also: [for]
  lesson: basics/for
  marked: for
  text: A loop that counts. Its first line says where to start, how long to go on, and how to step.
  example: |
    for (let n = 1; n <= 2; n++) {
      console.log("Room", n);
    }
  prints: |
    Room 1
    Room 2

- term: function
  lesson: basics/functions
  text: A block of code with a name. Writing one does not run it, but you can then call it as often as you like.
  example: |
    function snore(): void {
      console.log("Zzz");
    }
    snore();
  prints: Zzz
- term: call
  also: [caller]
  lesson: basics/functions
  text: To run a function, by writing its name and round brackets. The code that does so is the caller.
- term: parameter
  also: [argument]
  lesson: basics/functions
  text: A variable of a function that the caller fills in. The value that the caller gives is called an argument.
  example: |
    function cheer(name: string): void {
      console.log(`Go, ${name}!`);
    }
    cheer("Ada");
  prints: Go, Ada!
- term: scope
  also: [local variable, global variable, not defined, is not defined]
  lesson: basics/functions
  marked: false
  text: The part of a program where a variable exists. One that is made inside a function or a block can be used only there.
- term: void
  lesson: basics/functions
  text: The type of a function that gives nothing back. It just does a job.

- term: return
  also: [return value]
  lesson: basics/return
  marked: Returning
  text: Ends a function, and hands a value back to its caller. It prints nothing.
  example: |
    function double(n: number): number {
      return n * 2;
    }
    double(5) → 10
- term: print
  also: [console.log]
  lesson: basics/return
  marked: Printing
  text: To show something to the player, with `console.log`. Printing is for people, and returning is for the rest of your program.

- term: test
  also: [test case, testing]
  lesson: basics/testing
  text: A call, and the answer that you expect from it. Decide on the answer before you run it.
- term: edge case
  also: [edge, boundary]
  lesson: basics/testing
  marked: false
  text: A value at the very end of what is allowed, or just past it. Bugs like to hide there, so if a rule says "at least 10", try 9 and 10.

- term: character
  also: [char]
  lesson: basics/strings
  text: One letter, digit, space or sign. A string is a row of them.
  example: '"a b!".length → 4'
- term: index
  also: [indices, position]
  lesson: basics/strings
  text: The number of a place in a string or an array. Indexes start at 0, so the last is one less than the length.
  example: '"Dragon"[0] → "D"'
- term: length
  lesson: basics/strings
  text: How many characters a string has, or how many items an array has.
  example: '"Dragon".length → 6'
- term: undefined
  lesson: basics/strings
  text: The value that means "nothing here". You get it by reading past the end of a string or an array, or from a function that returns nothing.
  example: '"cat"[3] → undefined'
- term: method
  lesson: basics/strings
  marked: toUpperCase
  text: A function that belongs to a value, and so comes after a dot.
  example: '"gem".toUpperCase() → "GEM"'
- term: for...of loop
  also: [for...of, for of, for each]
  lesson: basics/strings
  marked: for...of
  text: A loop that goes round once for each character of a string, or each item of an array.
  example: |
    for (const letter of "hi") {
      console.log(letter);
    }
  prints: |
    h
    i

- term: array
  also: [list, "[]"]
  lesson: basics/arrays
  text: A list of values under one name. Each value is called an item, or an entry.
  example: |
    const finds = [4, 1];
    finds.push(6);
    finds → [4, 1, 6]

- term: stepwise refinement
  also: [refine, refining, refinement, top down]
  lesson: guess/one-sentence
  text: Say what the program does in one sentence, and break that into steps. Then break those down, until you can see how to write each one.
- term: pseudo-code
  also: [pseudocode]
  lesson: guess/keep-guessing
  text: A plan in plain words, laid out like a program. It is for people, so it has no rules to get wrong.
- term: feature
  lesson: guess/add-a-feature
  text: One thing that a program can do, such as keeping a score.
- term: off-by-one error
  also: [off by one]
  lesson: guess/plan-to-program
  text: Going one too far, or stopping one too soon. Look for a `<=` that should be `<`, or a count that starts at the wrong number.
- term: signature
  lesson: guess/high-or-low
  text: The first line of a function. It gives the name, what goes in and what comes out.
- term: main function
  also: [main]
  marked: main
  lesson: guess/put-it-together
  text: By custom, the name of the function that calls the others in order. A good one reads like the plan.
- term: stand-in
  lesson: guess/seven-guesses
  marked: false
  text: Our version of a function that you have not passed yet. It keeps your game playable until yours takes over.
- term: binary search
  lesson: guess/seven-guesses
  text: Finding something by always trying the middle of what is left. Each try rules out half, so seven are enough for 100 numbers.

- term: flow chart
  also: [flowchart]
  lesson: bagels/pico-fermi-bagels
  text: A map of everything that can happen in a program. Each box does or decides something, and arrows say what comes next.
- term: in place
  also: [mutate]
  lesson: bagels/in-place
  text: A function works in place when it changes the very array that you gave it, and does not make a new one.
  example: |
    const cards = [1, 2, 3];
    cards.reverse();
    cards → [3, 2, 1]
- term: fair
  lesson: bagels/fair-shuffle
  text: A die or a shuffle is fair when every result is equally likely. To test one, run it thousands of times and count.
- term: Fisher–Yates shuffle
  also: [shuffle, fisher yates, fisher-yates]
  lesson: bagels/fair-shuffle
  text: A fair way to shuffle. Pick any item that is not settled yet, swap it into the last open place, and repeat.
- term: concatenation
  also: [concatenate]
  lesson: bagels/secret-string
  text: Joining strings end to end, with `+`. It never puts in a space for you.
  example: '"drag" + "on" → "dragon"'
- term: empty string
  also: ['""']
  lesson: bagels/secret-string
  text: A string with no characters, `""`. It is what `prompt` gives when the player just presses Enter.
  example: '"".length → 0'
- term: returning early
  also: [early return]
  lesson: bagels/clues
  text: Dealing with a special case first, and leaving the function at once. The rest of the function can then forget about it.
- term: starting value
  also: [initial value]
  lesson: bagels/ask-until-right
  text: What a variable holds before a loop begins. A total starts at 0, and an answer starts as something that is sure to be refused.
- term: validating input
  also: [validation, validate]
  lesson: bagels/ask-until-right
  text: Checking what the player typed, and asking again until it is good.
- term: break
  lesson: bagels/loops-in-loops
  text: Leaves the nearest loop at once. The program goes on below that loop.
- term: continue
  lesson: bagels/loops-in-loops
  text: Skips the rest of this time round a loop, and goes on to the next.
- term: nested loops
  lesson: bagels/loops-in-loops
  text: One loop inside another. Each time the outer one goes round once, the inner one runs from its very beginning.
- term: magic number
  lesson: bagels/one-edit
  text: A bare number in the code, whose meaning the reader has to work out. Give it a name.
- term: named constant
  lesson: bagels/one-edit
  text: A `const` at the top of a program, named in capitals. The value is written once, so one edit changes it everywhere.
  example: const MAX_GUESSES = 10;
- term: solver
  lesson: bagels/solver
  marked: false
  text: A program that plays a game for you. Yours lists every possible secret, and crosses off those that do not fit the clues.

- term: case
  also: [upper case, lower case, uppercase, lowercase, capitals]
  lesson: wheel/vowels
  marked: change the case once
  text: Whether a letter is a capital (upper case) or small (lower case). To the computer, `"e"` and `"E"` are different.
  example: '"E".toLowerCase() → "e"'
- term: character code
  also: [ascii, unicode]
  lesson: wheel/is-it-a-letter
  marked: code
  text: The number that stands for a character. `<` and `>` compare characters by their codes.
  example: '"A".charCodeAt(0) → 65'
- term: flag
  lesson: wheel/twenty-six-flags
  text: A boolean that remembers whether something has happened.
  example: let hasWon = false;
- term: shared array
  also: [pass by reference, alias]
  lesson: wheel/the-callers-array
  marked: two names for one array
  text: An array is not copied when you pass it to a function or give it a second name. A change made through either name shows in both.
  example: |
    const used = [false];
    const flags = used;
    flags[0] = true;
    used → [true]
- term: design
  lesson: wheel/your-own-plan
  text: A program's steps, and its choice of functions. You can run a design before its functions are written.
- term: stub
  lesson: wheel/your-own-plan
  marked: stubs
  text: A function that has its header and its comment, but does not do its job yet.
- term: stand-in result
  lesson: wheel/your-own-plan
  text: The fixed value that a stub returns until it is written, so that the rest of the program can run.
- term: style
  lesson: wheel/a-small-game
  text: How easy your code is to read. Clear names, even indents and a few good comments make most of it.
