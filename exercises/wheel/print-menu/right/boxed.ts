function printMenu(): void {
  console.log(`+------ MENU ------+
  | What do you want |
  | to do next?      |
  | 1 - Spin the wheel 🎡
  | 2 - Buy a vowel ($200)
  | 3 - Guess the puzzle
  | 4 - Quit the game
  +------------------+`);
}
