// expect: After the answer "20", the program should say "it opens", but it said "No such door."
// cause: The last door is left out. Use <= to include it.
const DOORS = 20;
const door = Number(prompt("Which door?"));
if (Number.isInteger(door) && door >= 1 && door < DOORS) {
  console.log("It opens.");
} else {
  console.log("No such door.");
}
