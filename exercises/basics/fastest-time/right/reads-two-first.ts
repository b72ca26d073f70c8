let best = Number(prompt("First time?"));
let next = Number(prompt("Next time?"));
while (next > 0) {
  if (best >= next) best = next;
  next = Number(prompt("Next time?"));
}
console.log("The fastest time is", best, "seconds.");
