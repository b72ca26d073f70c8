// expect: ?
// cause: The last door is left out. Use <= to include it.
const DOORS = 20;
const door = Number(prompt("Which door?"));
if (Number.isInteger(door) && door >= 1 && door < DOORS) {
  console.log("It opens.");
} else {
  console.log("No such door.");
}
