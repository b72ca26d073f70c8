// expect: After the answer "Y", playAgain should accept it, but it asked another question
// cause: Each call of prompt is a new question. Ask once, and keep the answer in a variable.
function playAgain(): boolean {
  return prompt("Again?").startsWith("y") || prompt("Again?").startsWith("Y");
}
