function problemWith(text: string): string {
  if (text.trim() === "") return "You typed nothing.";
  const n = Number(text);
  if (Number.isNaN(n)) return "That is not a number.";
  if (Math.floor(n) !== n) return "No fractions.";
  if (n < 1) return "Too low to be allowed.";
  if (n > 100) return "Too high to be allowed.";
  return "";
}

function readGuess(): number {
  let text: string;
  let problem: string;
  do {
    text = prompt("A whole number from 1 to 100, please:");
    problem = problemWith(text);
    if (problem !== "") console.log(problem);
  } while (problem !== "");
  return Number(text);
}
