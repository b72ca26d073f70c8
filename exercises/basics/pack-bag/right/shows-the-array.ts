let bag: string[] = [];
let count = 0;
while (true) {
  const thing = prompt("What now?");
  if (thing === "done") break;
  bag = [...bag, thing];
  count++;
  console.log(`${count} things so far. You carry`, bag);
}
console.log("You carry", bag);
console.log(count + " things");
