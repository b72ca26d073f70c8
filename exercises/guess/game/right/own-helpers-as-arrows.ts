const MAX = 100;
const randomInt = (limit: number): number => Math.ceil(Math.random() * limit);
const getHint = (difference: number): string =>
  difference === 0 ? "you got it" : difference < 0 ? "too low" : "too high";

const readGuess = (): number => {
  const text = prompt("Guess (1-100): ");
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MAX) return Number(text);
  console.log("Not allowed.");
  return readGuess();
};

export const main = (): void => {
  const secret = randomInt(MAX);
  const tried: number[] = [];
  while (tried.length < 7 && tried.at(-1) !== secret) {
    const guess = readGuess();
    tried.push(guess);
    console.log(getHint(guess - secret));
  }
  console.log("your guesses", tried);
  console.log("the number was", secret);
  console.log("your score is", tried.at(-1) === secret ? 8 - tried.length : 0);
};

main();
