const WORDS = ["LAKE", "IGLOO", "ICICLE", "PENGUIN", "MOUNTAIN", "CHOCOLATE"];
const SNOWMAN = [
  "    -[###]-    ",
  "     (o.o)     ",
  "     {~~~}     ",
  "   >-( : )-<   ",
  "   (   :   )   ",
  "  (=========)  ",
];

/** Draws the parts that are left, and says how many there are. */
function showSnowman(partsLeft: number): void {
  console.log("To do: draw the snowman");
}

/**
 * Gives the word, with _ for each letter that is not picked yet.
 * @example getBoard("IGLOO", "EO") gives "_ _ _ O O"
 */
function getBoard(word: string, picked: string): string {
  // To do.
  return "_ _ _";
}

/**
 * Asks until the answer is one new letter, and returns it as a capital.
 * @example readLetter("EO") gives "T" when the player types "7", "e", "t"
 */
function readLetter(picked: string): string {
  // To do.
  return "X";
}

/** Says whether the snowman is saved, and tells the word. */
function showEnding(word: string, partsLeft: number): void {
  console.log("To do: say how it ended");
}

/** The player finds a secret word, letter by letter, before the snowman melts. */
function main(): void {
  // 1. Set up the game. (rule 1)
  const word = WORDS[Math.floor(Math.random() * WORDS.length)];
  let picked = "";
  let partsLeft = SNOWMAN.length;
  // 2. Take picks until the snowman is gone or the word is complete. (rule 7)
  while (partsLeft > 0 && getBoard(word, picked).includes("_")) {
    // 2.1 Show the snowman and the board. (rule 2)
    showSnowman(partsLeft);
    console.log(getBoard(word, picked));
    // 2.2 Read a new letter. (rules 3 and 4)
    const letter = readLetter(picked);
    // 2.3 Remember it, and melt a part if it is not in the word. (rules 5 and 6)
    picked += letter;
    if (!word.includes(letter)) {
      partsLeft--;
    }
  }
  // 3. Say how it ended, and tell the word. (rule 8)
  showEnding(word, partsLeft);
}

main();
