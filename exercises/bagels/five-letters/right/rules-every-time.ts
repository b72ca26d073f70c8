const WORDS = ["APPLE", "BREAD", "CHAIR", "CLOUD", "GRAPE", "HORSE", "LEMON", "RIVER", "SHEEP", "TRAIN"];

function help(): void {
  console.log(`The secret is one of ${WORDS.join(", ")}.`);
  console.log("A letter is in the right position. ? is somewhere else. _ is not in the word.");
  console.log("For example, _ R ? ? _ is a clue. If you got it, I will say so. With 0 guesses left, you lose.");
}

function main(): void {
  const pool = [...WORDS];
  while (pool.length > 1) pool.splice(Math.floor(Math.random() * pool.length), 1);
  const secret = pool[0];
  for (let turn = 1; turn <= 6; turn++) {
    let guess = "";
    while (guess.length !== 5 || /[^A-Z]/.test(guess)) {
      help();
      guess = prompt(`Guess ${turn} of 6 (${7 - turn} guesses left):`).toUpperCase();
    }
    if (guess === secret) {
      console.log(`The word was ${secret}, and you got it!`);
      return;
    }
    const clue = Array.from(guess, (letter, i) => (letter === secret[i] ? letter : secret.includes(letter) ? "?" : "_"));
    console.log("Clue:", ...clue);
  }
  console.log(`No more guesses. The word was ${secret}.`);
}

main();
