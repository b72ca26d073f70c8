const WORDS = ["LAKE", "IGLOO", "ICICLE", "PENGUIN", "MOUNTAIN", "CHOCOLATE"];
const SNOWMAN = [
  "    -[###]-    ",
  "     (o.o)     ",
  "     {~~~}     ",
  "   >-( : )-<   ",
  "   (   :   )   ",
  "  (=========)  ",
];

function main(): void {
  const word = WORDS[Math.floor(Math.random() * 600) % WORDS.length];
  const flags: boolean[] = new Array(26).fill(false);
  let misses = 0;
  while (true) {
    console.log("Each _ is a hidden letter. Find them all, and the snowman is saved. At 0 parts left, the snowman is gone.");
    console.log(`The word is one of: ${WORDS.join(" ")}`);
    let board = "";
    for (const letter of word) board += flags[letter.charCodeAt(0) - 65] ? `${letter} ` : "_ ";
    console.log(board);
    for (let row = 0; row < 6; row++) console.log(row < misses ? "" : SNOWMAN[row]);
    console.log(`${6 - misses} of 6 parts left`);
    if (misses === 6 || !board.includes("_")) break;
    const answer = prompt("Letter?").toUpperCase();
    const index = answer.charCodeAt(0) - 65;
    if (answer.length !== 1 || index < 0 || index > 25 || flags[index]) continue;
    flags[index] = true;
    if (word.indexOf(answer) < 0) misses++;
  }
  console.log(`The word was ${word}.`);
  console.log(misses === 6 ? "The snowman is gone." : "The snowman is saved.");
}

main();
