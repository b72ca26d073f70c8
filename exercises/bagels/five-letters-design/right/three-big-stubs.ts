const WORDS = ["APPLE", "BREAD", "CHAIR", "CLOUD", "GRAPE", "HORSE", "LEMON", "RIVER", "SHEEP", "TRAIN"];
let secret = "";

// Chooses the word.
function start(): void {
  secret = WORDS[0];
}

// Takes all the guesses.
function play(): void {
  // 2.1 Count down from six (rule 2)
  // 2.2 Get five letters (rule 3)
  // 2.3 Mark each letter (rules 4-6)
  // 2.4 Leave after a win (rule 7)
}

// Shows the word.
function finish(): void {
  console.log("To do", secret);
}

// Find the word.
function main(): void {
  // 1. Start (rule 1)
  start();
  // 2. Play
  play();
  // 3. Finish (rule 8)
  finish();
}

main();
