let side = Number(prompt("Layers?"));
let sum = 0;
while (side > 0) {
  sum += side * side;
  side--;
}
console.log("The number of stones is", sum);
