let sum = 0;
let bag = -1;
while (bag !== 0) {
  bag = Number(prompt("Bag (0 to stop)"));
  sum += bag;
}
console.log("Total is", sum);
