// expect: After the answer "21", the program should say "no such door", but it said "It opens."
// cause: With ||, one true part is enough. All the parts must be true here, so use &&.
const DOORS = 20;
const door = Number(prompt("Which door?"));
if (Number.isInteger(door) || door >= 1 || door <= DOORS) {
  console.log("It opens.");
} else {
  console.log("No such door.");
}
