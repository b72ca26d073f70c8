# The style guide, by rule. A bad example breaks its own rule and no other, and a good one breaks none.
unclear-name:
  detail: "Name a variable for what it holds, and a function for what it does. Short names are fine where
    everyone uses them: `i` in a loop, `n` for a number, or `x` in a short function."
  bad: |
    const p = Number(prompt("Price?"));
    const q = Number(prompt("How many?"));
    console.log(p * q);
  good: |
    const price = Number(prompt("Price?"));
    const count = Number(prompt("How many?"));
    console.log(price * count);
magic-number:
  detail: A bare number whose meaning you have to work out is a magic number. 0, 1 and 2 need no name. Nor do
    the numbers in an array of data, or a number from the task in a plain comparison.
  bad: |
    const days = Number(prompt("Days?"));
    console.log(days * 24);
  good: |
    const HOURS_IN_A_DAY = 24;

    const days = Number(prompt("Days?"));
    console.log(days * HOURS_IN_A_DAY);
missing-comment:
  detail: One sentence is enough. Say what the function does or returns, because its code shows how. `main`
    does not need a comment.
  bad: |
    function greet(name: string): void {
      console.log(`Hello, ${name}!`);
    }

    greet("Ada");
  good: |
    /** Says hello to someone. */
    function greet(name: string): void {
      console.log(`Hello, ${name}!`);
    }

    greet("Ada");
indentation:
  detail: Indent by one more level after each `{`, and by one less at its `}`. A level can be two spaces, four
    spaces or a tab, if it is always the same. The Format button does it for you.
  bad: |
    if (prompt("Ready?") === "yes") {
    console.log("Set...");
        console.log("Go!");
    }
  good: |
    if (prompt("Ready?") === "yes") {
      console.log("Set...");
      console.log("Go!");
    }
repeated-code:
  detail: When you want to copy several lines, make them a function. Whatever differs becomes a parameter.
  bad: |
    let age: number;

    age = Number(prompt("You?"));
    while (!Number.isInteger(age) || age < 0) {
      console.log("That is not an age.");
      age = Number(prompt("You?"));
    }
    console.log(age);

    age = Number(prompt("Your cat?"));
    while (!Number.isInteger(age) || age < 0) {
      console.log("That is not an age.");
      age = Number(prompt("Your cat?"));
    }
    console.log(age);
  good: |
    /** Asks until the answer is an age. */
    function readAge(who: string): number {
      let age = Number(prompt(who));
      while (!Number.isInteger(age) || age < 0) {
        console.log("That is not an age.");
        age = Number(prompt(who));
      }
      return age;
    }

    console.log(readAge("You?"));
    console.log(readAge("Your cat?"));
long-function:
  detail: "A function should do one job, in 30 lines of code at most. Comments, blank lines and closing braces
    do not count. If yours is longer, look at your plan: each step there can be a function."
deep-nesting:
  detail: Nest loops and choices at most 4 deep, and `if` inside `if` at most 3 deep. An `else if` adds
    no level.
  bad: |
    const key = prompt("Key?");
    if (key !== "") {
      if (key !== "rusty") {
        if (key !== "bent") {
          if (key !== "tiny") {
            console.log("It opens.");
          }
        }
      }
    }
  good: |
    const USELESS = ["", "rusty", "bent", "tiny"];

    const key = prompt("Key?");
    if (!USELESS.includes(key)) {
      console.log("It opens.");
    }
no-var:
  detail: You will see `var` in older code. Use `const` for a variable that keeps its value, and `let` for one that changes.
  bad: |
    var name = prompt("Name?");
    console.log(name);
  good: |
    const name = prompt("Name?");
    console.log(name);
loose-equality:
  detail: Always write `===` and `!==`, in place of `==` and `!=`.
  bad: |
    if (prompt("Word?") == "sesame") {
      console.log("Come in!");
    }
  good: |
    if (prompt("Word?") === "sesame") {
      console.log("Come in!");
    }
unused-code:
  detail: Every variable, parameter and function should be needed. One that is not may be a sign of a forgotten step.
  bad: |
    let score = 0;
    const name = prompt("Name?");
    console.log(name);
  good: |
    const name = prompt("Name?");
    console.log(name);
unreachable-code:
  detail: A statement that comes after a `return`, a `break` or a `continue` in the same block can never run.
  bad: |
    while (prompt("Stop?") !== "no") {
      break;
      console.log("Goodbye!");
    }
  good: |
    while (prompt("Stop?") !== "no") {
      console.log("Goodbye!");
      break;
    }
commented-code:
  detail:
    Turning a line into a comment is useful while you look for a bug. Afterwards, delete that line. History keeps
    earlier versions.
  bad: |
    const name = prompt("Name?");
    // console.log("here!", name);
    console.log(`Hello, ${name}!`);
  good: |
    const name = prompt("Name?");
    console.log(`Hello, ${name}!`);
test-calls:
  detail: Test calls help you while you write a program, so use as many as you need. Delete them when the program is finished.
  bad: |
    /** Returns twice the stake. */
    function double(stake: number): number {
      return stake * 2;
    }

    console.log(double(4), "should be 8");

    function main(): void {
      const stake = Number(prompt("Stake?"));
      console.log(double(stake));
    }

    main();
  good: |
    /** Returns twice the stake. */
    function double(stake: number): number {
      return stake * 2;
    }

    function main(): void {
      const stake = Number(prompt("Stake?"));
      console.log(double(stake));
    }

    main();
