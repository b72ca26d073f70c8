const bag: string[] = [];
for (let thing = prompt("Pack?"); thing !== "done"; thing = prompt("Pack?")) {
  bag[bag.length] = thing;
}
console.log(`You carry ${bag.length} ${bag.length === 1 ? "thing" : "things"}: ${bag.join(" and ")}`);
