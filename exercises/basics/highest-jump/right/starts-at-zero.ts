let left = Number(prompt("Jumps?"));
let best = 0;
while (left > 0) {
  const next = Number(prompt("Height?"));
  if (next > best) best = next;
  left--;
}
console.log("The highest jump was", best);
