const DOORS = 20;
const door = Number(prompt("Which door?"));
if (Number.isInteger(door) && door > 0 && door < 21) {
  console.log("It opens.");
} else {
  console.log("No such door.");
}
