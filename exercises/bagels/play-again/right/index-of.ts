function playAgain(): boolean {
  const answer = prompt("*** Play Bagels again? ***") ?? "";
  return answer.toUpperCase().indexOf("Y") === 0;
}
