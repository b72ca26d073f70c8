const WORDS = ["APPLE", "BREAD", "CHAIR", "CLOUD", "GRAPE", "HORSE", "LEMON", "RIVER", "SHEEP", "TRAIN"];

function ask(): string {
  while (true) {
    const answer = prompt("What do you think my word is?").trim().toUpperCase();
    if (answer.length !== 5) console.log(`Oops, "${answer}" has ${answer.length} characters, and I need 5.`);
    else if ([...answer].some((one) => one < "A" || one > "Z")) console.log("Only letters, please! That was free.");
    else return answer;
  }
}

const secret = WORDS[Math.ceil(Math.random() * WORDS.length) - 1];
console.log("Hello! I am thinking of a word of 5 letters. You have 6 guesses. I will tell you when you got it.");
let used = 0;
let won = false;
while (!won && used < 6) {
  console.log(used === 5 ? "Careful, you have only one guess left!" : `You have ${6 - used} guesses left.`);
  const guess = ask();
  used++;
  let clue = "";
  for (let i = 0; i < 5; i++) {
    if (!secret.includes(guess[i])) clue += "_ ";
    else if (secret[i] !== guess[i]) clue += "? ";
    else clue += `${guess[i]} `;
  }
  won = guess === secret;
  console.log(`Your word was ${guess}, and here is your clue: ${clue}`);
  if (!won) console.log("You have not got it yet.");
}
console.log(won ? `Wow, you've got it in ${used}!` : "Bad luck, you have 0 guesses left.");
console.log(`My secret word was "${secret}". Come back soon!`);
