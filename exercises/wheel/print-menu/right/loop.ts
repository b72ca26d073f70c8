function printMenu(): void {
  const choices = ["Spin the wheel", "Buy a vowel", "Guess the puzzle", "Quit"];
  console.log("What do you want to do next?");
  for (let i = 0; i < choices.length; i++) console.log(`  ${i + 1}) ${choices[i]}`);
}
