const WORDS = ["LAKE", "IGLOO", "ICICLE", "PENGUIN", "MOUNTAIN", "CHOCOLATE"];
const SNOWMAN = [
  "    -[###]-    ",
  "     (o.o)     ",
  "     {~~~}     ",
  "   >-( : )-<   ",
  "   (   :   )   ",
  "  (=========)  ",
];

function play(word: string, picked: string, left: number): boolean {
  const board = word.split("").map((letter) => (picked.includes(letter) ? letter : "_"));
  if (!board.includes("_")) return true;
  if (left === 0) return false;
  const rows = SNOWMAN.slice(-left);
  rows[left - 1] += `   ${board.join(" ")}   (${left} parts left)`;
  console.log(rows.join("\n"));
  for (;;) {
    const letter = prompt().toUpperCase();
    if (/^[A-Z]$/.test(letter) && !picked.includes(letter))
      return play(word, picked + letter, word.includes(letter) ? left : left - 1);
  }
}

const secret = WORDS[WORDS.length - 1 - Math.floor(Math.random() * WORDS.length)];
const outcome = play(secret, "", 6) ? "saved" : "gone";
console.log(`The word was ${secret.toLowerCase()}, and the snowman is ${outcome}.`);
