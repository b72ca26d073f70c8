let left = Number(prompt("Nights?")) - 1;
let best = Number(prompt("First night?"));
while (left > 0) {
  const next = Number(prompt("Next night?"));
  if (best <= next) best = next;
  left--;
}
console.log(`WARMEST ${best} degrees`);
