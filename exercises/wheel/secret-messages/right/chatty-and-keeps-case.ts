const BIG = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const SMALL = BIG.toLowerCase();

function move(text: string, by: number): string {
  let out = "";
  for (const one of text) {
    const letters = BIG.includes(one) ? BIG : SMALL;
    let index = letters.indexOf(one);
    if (index < 0) {
      out += one;
      continue;
    }
    index += by;
    if (index > 25) index -= 26;
    if (index < 0) index += 26;
    out += letters[index];
  }
  return out;
}

function askKey(): number {
  while (true) {
    const answer = prompt("And what is your secret key, agent?").trim();
    if (/^\d+$/.test(answer) && Number(answer) >= 1 && Number(answer) <= 25) return Number(answer);
    console.log(`Sorry, "${answer}" will not do. Without a good key, the result is nonsense.`);
  }
}

console.log("Hello, agent! Welcome to the code room.");
let jobs = 0;
while (true) {
  console.log("\nWhat shall we do?\n  1. Encode a message\n  2. Decode a message\n  3. Crack a code\n  4. Quit and say goodbye");
  let choice = prompt("Tell me:");
  while (!["1", "2", "3", "4"].includes(choice)) choice = prompt("That is not on my list. Again?");
  if (choice === "4") break;
  const text = prompt("Lovely. What is the message?");
  jobs++;
  if (choice === "3") {
    console.log(`Trying all 25 keys on "${text}"...`);
    for (let key = 1; key <= 25; key++) console.log(`With key ${key} of 25, it says "${move(text, -key)}".`);
  } else {
    const key = askKey();
    console.log(`You gave me "${text}" and the key ${key}. The result is ready: "${move(text, choice === "1" ? key : -key)}".`);
  }
}
console.log(`We did ${jobs} jobs today. Good-bye, agent!`);
