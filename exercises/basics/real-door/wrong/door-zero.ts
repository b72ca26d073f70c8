// expect: After the answer "0", the program should say "no such door", but it said "It opens."
// cause: The doors start at 1, so 0 must be refused.
const DOORS = 20;
const door = Number(prompt("Which door?"));
if (Number.isInteger(door) && door >= 0 && door <= DOORS) {
  console.log("It opens.");
} else {
  console.log("No such door.");
}
