let left = Number(prompt("Rolls?"));
let count = 0;
while (left > 0) {
  if (Number(prompt("Roll?")) > 5) {
    count += 1;
  }
  left--;
}
console.log("SIXES", count);
