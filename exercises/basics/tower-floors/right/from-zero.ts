const top = Number(prompt("Floors?"));
let climbed = 0;
while (climbed < top) {
  climbed = climbed + 1;
  console.log("You are on floor", climbed);
}
console.log("At last you see the sea!");
