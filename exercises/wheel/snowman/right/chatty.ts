const WORDS = ["LAKE", "IGLOO", "ICICLE", "PENGUIN", "MOUNTAIN", "CHOCOLATE"];
const SNOWMAN = [
  "    -[###]-    ",
  "     (o.o)     ",
  "     {~~~}     ",
  "   >-( : )-<   ",
  "   (   :   )   ",
  "  (=========)  ",
];

const word = WORDS[Math.ceil(Math.random() * WORDS.length) - 1];
const board: string[] = new Array(word.length).fill("_");
const used: string[] = [];
const body = [...SNOWMAN];

function pick(): string {
  while (true) {
    const answer = prompt("Which letter would you like to try?").trim().toUpperCase();
    if (used.includes(answer)) console.log(`You already tried ${answer}. Do not worry, nothing melts.`);
    else if (answer.length === 1 && answer >= "A" && answer <= "Z") return answer;
    else console.log("Hmm, that is not a letter.");
  }
}

console.log("It is a sunny winter day, and this frozen fellow needs your help!");
console.log(SNOWMAN.join("\n"));
console.log(`My word has ${word.length} letters. Find it before the snowman is gone.`);
while (body.length > 0 && board.includes("_")) {
  for (const part of body) console.log(part);
  console.log(`He has ${body.length} ${body.length === 1 ? "part" : "parts"} left. Your word: ${board.join(" ")}`);
  console.log(`Already picked: ${used.join(", ")}`);
  const letter = pick();
  used.push(letter);
  for (let i = 0; i < word.length; i++) if (word[i] === letter) board[i] = letter;
  if (word.includes(letter)) console.log(`Yes! There is a ${letter}. The snowman is saved for now.`);
  else {
    body.shift();
    console.log(`Sorry, no ${letter}. Another part of the snowman is gone!`);
  }
}
if (body.length > 0) console.log(`Hooray, the snowman is saved, with ${body.length} parts left!`);
else console.log("Oh dear, the snowman's gone. Only a puddle is left.");
console.log(`The secret word was "${word}".`);
