// expect: Step 2 has the same words as step 1

/** Starts it. */
function start(): void {}

/** Plays it. */
function play(): void {}

/** Ends it. */
function end(): void {}

/** Plays the game. */
function main(): void {
  // 1. Part 1 (rules 1-3)
  start();
  // 2. Part 2 (rules 4-6)
  play();
  // 3. Part 3 (rules 7-9)
  end();
}

main();
