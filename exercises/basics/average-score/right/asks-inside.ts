let sum = 0;
let scores = -1;
let score = 0;
while (score !== -1) {
  sum = sum + score;
  scores = scores + 1;
  score = Number(prompt("Score?"));
}
console.log("Your average is", sum / scores);
