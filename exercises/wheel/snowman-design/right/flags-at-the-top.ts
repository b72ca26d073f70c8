const WORDS = ["LAKE", "IGLOO", "ICICLE", "PENGUIN", "MOUNTAIN", "CHOCOLATE"];
const SNOWMAN = [
  "    -[###]-    ",
  "     (o.o)     ",
  "     {~~~}     ",
  "   >-( : )-<   ",
  "   (   :   )   ",
  "  (=========)  ",
];
const used: boolean[] = new Array(26).fill(false);
let word = "";
let misses = 0;

// Tells whether the game has ended.
// Example: isOver() gives true when misses = 6
function isOver(): boolean {
  return true;
}

// Prints the picture and the board.
function show(): void {}

// Deals with one pick.
function takePick(): void {
  // 2.2.1 Ask until it is one unused letter (rules 3, 4)
  // 2.2.2 Set its flag (rule 5)
  // 2.2.3 Count a miss (rule 6)
}

// Guess the word before the snowman melts.
function main(): void {
  // 1. Choose a word (rule 1)
  word = WORDS[0];
  // 2. Repeat until it is over (rule 7)
  while (!isOver()) {
    // 2.1 Show everything (rule 2)
    show();
    // 2.2 Take a pick
    takePick();
  }
  // 3. Give the result (rule 8)
  console.log("To do", word, misses, used.length, SNOWMAN.length);
}

main();
