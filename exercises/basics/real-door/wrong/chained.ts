// expect: After the answer "21", the program should say "no such door", but it said "It opens."
// cause: Comparisons cannot be chained. Write two whole comparisons, with && between them.
const DOORS = 20;
const door = Number(prompt("Which door?"));
if (Number.isInteger(door) && 1 <= door <= DOORS) {
  console.log("It opens.");
} else {
  console.log("No such door.");
}
