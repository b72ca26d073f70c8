// expect: Step 1 has no code under it

/** Starts it. */
function start(): void {}

/** Plays it. */
function play(): void {}

/** Ends it. */
function end(): void {}

/** Plays the game. */
function main(): void {
  start();
  play();
  end();
  // 1. Set up and show. (rules 1-3)
  // 2. Spin and buy. (rules 4-6)
  // 3. Guess and finish. (rules 7-9)
}

main();
