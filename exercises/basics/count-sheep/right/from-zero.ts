const last = Number(prompt("Sheep?"));
let count = 0;
while (count < last) {
  count++;
  console.log(count, "sheep...");
}
console.log("Goodnight!");
