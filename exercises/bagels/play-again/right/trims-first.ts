function playAgain(): boolean {
  return prompt("More?").trim().charAt(0).toUpperCase() === "Y";
}
