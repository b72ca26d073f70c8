let you = 0;
let computer = 0;
let n = 0;
while (n < 6) {
  n = n + 1;
  const a = Math.floor(Math.random() * 8) + 2;
  const b = Math.floor(Math.random() * 8) + 2;
  console.log("Question " + n + ": " + a + "x" + b);
  const answer = prompt("");
  if (answer === `${a * b}`) {
    console.log("well done");
    you = you + 1;
  } else {
    console.log("wrong answer is", a * b);
    computer = computer + 1;
  }
}
console.log("you have", you, "computer has", computer);
if (you > 3) console.log("you win the duel");
if (you === 3) console.log("draw");
if (you < 3) console.log("you lose the duel");
