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
  const word = WORDS[Math.floor(Math.random() * WORDS.length)];
  let free = "ABCDEFGHIJKLMNOPQRSTUVWXYZ".split("");
  let found = 0;
  let parts = 6;
  for (let turn = 1; ; turn++) {
    console.log("____________________");
    console.log(`Turn ${turn}: ${found} found, ${parts} parts left`);
    let board = "";
    for (const letter of word) board += free.includes(letter) ? "_" : letter;
    console.log(`Board: ${board}`);
    console.log(SNOWMAN.filter((_, row) => row + parts >= 6).join("\n"));
    let letter = "";
    while (!free.includes(letter)) letter = prompt(`Pick from ${free.join(" ")}:`).toUpperCase();
    free = free.filter((one) => one !== letter);
    const count = word.split(letter).length - 1;
    console.log(`${letter} appears ${count} times.`);
    found += count;
    if (count === 0) parts--;
    if (found === word.length) {
      console.log(`Your snowman is saved! The word was ${word}.`);
      return;
    }
    if (parts === 0) {
      console.log(`Your snowman is gone, and he was not saved. The word was ${word}.`);
      return;
    }
  }
}

main();
