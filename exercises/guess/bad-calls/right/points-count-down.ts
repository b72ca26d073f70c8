const target = randomInt(1, 100);
let points = 3;
while (points > 0) {
  const n = Number(prompt("Number?"));
  console.log(n === target ? "you got it" : n < target ? "too low" : "too high");
  if (n === target) break;
  points--;
}
console.log("Score is", points);
console.log("Number was", target);
