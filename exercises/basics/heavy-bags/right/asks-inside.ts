let count = 0;
let bag = -1;
while (bag !== 0) {
  bag = Number(prompt("Bag?"));
  if (bag > 20) count = count + 1;
}
console.log("The number of heavy bags is", count);
