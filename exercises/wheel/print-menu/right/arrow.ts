export const printMenu = (): void => {
  console.log("\nSo, what do you want to do next?\n");
  console.log(1, "spin the wheel");
  console.log(2, "buy a vowel");
  console.log(3, "guess the puzzle");
  console.log(4, "quit");
};
