function printMenu(): void {
  console.log("WHAT DO YOU WANT TO DO NEXT: [1] spin the wheel [2] buy a vowel [3] guess the puzzle [4] quit");
}
