let me = 0;
let pc = 0;
console.log("Welcome! You win a round if your pick beats mine. The same pick is a draw.");
console.log("Get 3 points and you are the champion.");
while (me !== 3 && pc !== 3) {
  const n = Math.floor(Math.random() * 3) + 1;
  const a = prompt("rock/paper/scissors").toLowerCase();
  if (a === "rock" || a === "paper" || a === "scissors") {
    if (n === 1) {
      console.log("computer picks rock");
      if (a === "rock") console.log("draw");
      if (a === "paper") { console.log("you win"); me = me + 1; }
      if (a === "scissors") { console.log("you lose"); pc = pc + 1; }
    } else if (n === 2) {
      console.log("computer picks paper");
      if (a === "rock") { console.log("you lose"); pc = pc + 1; }
      if (a === "paper") console.log("draw");
      if (a === "scissors") { console.log("you win"); me = me + 1; }
    } else {
      console.log("computer picks scissors");
      if (a === "rock") { console.log("you win"); me = me + 1; }
      if (a === "paper") { console.log("you lose"); pc = pc + 1; }
      if (a === "scissors") console.log("draw");
    }
  } else {
    console.log("That is not allowed");
  }
  console.log("you have", me, "computer has", pc);
}
if (me > pc) console.log("you are the champion");
if (pc > me) console.log("computer is the champion");
