const pick = (): number => 100 - Math.floor(Math.random() * 100);

function finish(tried: number[], secret: number, score: number): void {
  console.log("Here are your guesses");
  tried.forEach((guess, i) => console.log(`Guess #${i + 1}: ${guess}`));
  if (score === 0) console.log(`The secret number was ${secret}!`);
  console.log(`Your final score is ${score} point${score === 1 ? "" : "s"}.`);
  console.log("Come back soon!");
}

export function main(): void {
  const secret = pick();
  const tried: number[] = [];
  for (let score = 7; score > 0; score--) {
    console.log("Your guess?");
    const guess = Number(prompt());
    tried.push(guess);
    if (guess === secret) {
      console.log("you got it");
      finish(tried, secret, score);
      return;
    }
    console.log(`${guess} is too ${guess < secret ? "low" : "high"}`);
  }
  finish(tried, secret, 0);
}

main();
