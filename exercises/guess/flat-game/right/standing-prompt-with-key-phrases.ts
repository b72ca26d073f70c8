const secret = Math.floor(Math.random() * 100) + 1;
const guesses: string[] = [];
let left = 7;
let score = 0;
do {
  const answer = prompt(`Too low or too high? ${left} guesses left:`);
  guesses.push(answer);
  if (Number(answer) === secret) {
    score = left;
    console.log("You got it!");
  } else if (Number(answer) < secret) {
    console.log("Too low");
  } else {
    console.log("Too high");
  }
  left--;
} while (left > 0 && score === 0);
console.log(`Your guesses: ${guesses.join(" -> ")}. The number was ${secret}. Your score is ${score}.`);
