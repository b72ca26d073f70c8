const choice = prompt("Trade the map (1), the rope (2) or the lamp (3)?");
const thing = prompt("What do you take?");
if (choice === "1") {
  console.log(`You drop the map. You carry ${thing}, rope, lamp.`);
} else if (choice === "2") {
  console.log(`You drop the rope. You carry map, ${thing}, lamp.`);
} else {
  console.log(`You drop the lamp. You carry map, rope, ${thing}.`);
}
