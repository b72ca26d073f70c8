// expect: After the answer "2.5", the program should say "no such door", but it said "It opens."
// cause: A number such as 2.5 is in range, but it is not whole. Ask Number.isInteger too.
const DOORS = 20;
const door = Number(prompt("Which door?"));
if (door >= 1 && door <= DOORS) {
  console.log("It opens.");
} else {
  console.log("No such door.");
}
