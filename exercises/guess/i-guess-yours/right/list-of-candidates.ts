function keep(numbers: number[], guess: number, above: boolean): number[] {
  const kept: number[] = [];
  for (const n of numbers) if (above ? n > guess : n < guess) kept.push(n);
  return kept;
}
function hear(): string {
  while (true) {
    const word = prompt("low / high / right >").toLowerCase();
    if (["low", "high", "right"].includes(word)) return word;
  }
}
function main(): void {
  console.log("Pick 1-100. Type low if my guess is too low. Do not cheat, or it will be impossible!");
  let numbers: number[] = [];
  for (let n = 1; n <= 100; n++) numbers.push(n);
  const tried: number[] = [];
  while (numbers.length > 0) {
    const guess = numbers[Math.floor(numbers.length / 2)];
    tried.push(guess);
    console.log(`${numbers.length} numbers left. My next guess is: ${guess}`);
    const word = hear();
    if (word === "right") {
      console.log(`Your number is ${guess}! Found it in ${tried.length}: ${tried.join(", ")}`);
      return;
    }
    numbers = keep(numbers, guess, word === "low");
  }
  console.log("IMPOSSIBLE!");
}
main();
