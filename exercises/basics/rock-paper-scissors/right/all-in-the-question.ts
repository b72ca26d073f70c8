const BEATS: Record<string, string> = { rock: "scissors", paper: "rock", scissors: "paper" };
const score = { you: 0, computer: 0 };
let news = "First to 3!";
do {
  let pick = prompt(`${news} Rock, paper or scissors?`);
  while (!Object.keys(BEATS).includes(pick)) pick = prompt("Try again:");
  const other = Object.keys(BEATS)[Math.ceil(Math.random() * 3) - 1];
  let result = "We draw";
  if (BEATS[pick] === other) [result, score.you] = ["You win", score.you + 1];
  if (BEATS[other] === pick) [result, score.computer] = ["You lose", score.computer + 1];
  news = `${result}, because the computer picks ${other} (you have ${score.you}, computer has ${score.computer}).`;
} while (Math.max(score.you, score.computer) < 3);
console.log(news, score.you === 3 ? "You are the champion 🏆" : "The computer is the champion 🤖");
