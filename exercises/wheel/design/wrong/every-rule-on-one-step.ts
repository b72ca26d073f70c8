// expect: Step 2 deals with rules 1, 2, 3, 4, 5, 6, 7, 8 and 9, which is too much for one step

/** Starts it. */
function start(): void {}

/** Plays it. */
function play(): void {}

/** Ends it. */
function end(): void {}

/** Plays the game. */
function main(): void {
  // 1. Start.
  start();
  // 2. Play the game. (rules 1-9)
  play();
  // 3. End.
  end();
}

main();
