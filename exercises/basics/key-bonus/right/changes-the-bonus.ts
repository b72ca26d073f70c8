const score = Number(prompt("Score?"));
let bonus = 50;
if (prompt("Key?") !== "yes") {
  bonus = 0;
}
console.log(`FINAL SCORE ${score + bonus}`);
