const WORDS = ["LAKE", "IGLOO", "ICICLE", "PENGUIN", "MOUNTAIN", "CHOCOLATE"];
const SNOWMAN = [
  "    -[###]-    ",
  "     (o.o)     ",
  "     {~~~}     ",
  "   >-( : )-<   ",
  "   (   :   )   ",
  "  (=========)  ",
];
const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** Draws the parts that are left, and says how many there are. */
function showSnowman(partsLeft: number): void {
  const highest = SNOWMAN.length - partsLeft;
  for (let index = highest; index < SNOWMAN.length; index++) {
    console.log(SNOWMAN[index]);
  }
  console.log(`${partsLeft} parts left.`);
}

/**
 * Gives the word, with _ for each letter that is not picked yet.
 * @example getBoard("IGLOO", "EO") gives "_ _ _ O O"
 */
function getBoard(word: string, picked: string): string {
  const board: string[] = [];
  for (const letter of word) {
    if (picked.includes(letter)) {
      board.push(letter);
    } else {
      board.push("_");
    }
  }
  return board.join(" ");
}

/**
 * Asks until the answer is one new letter, and returns it as a capital.
 * @example readLetter("EO") gives "T" when the player types "7", "e", "t"
 */
function readLetter(picked: string): string {
  let answer = prompt("Pick a letter:").toUpperCase();
  while (answer.length !== 1 || !ALPHABET.includes(answer) || picked.includes(answer)) {
    answer = prompt("Please pick one new letter:").toUpperCase();
  }
  return answer;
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
  if (partsLeft > 0) {
    console.log("The snowman is saved!");
  } else {
    console.log("The snowman is gone.");
  }
  console.log(`The word was ${word}.`);
}

main();
