const DOORS = 20;
const door = Number(prompt("Which door?"));
if (door % 1 === 0 && door >= 1 && door <= DOORS) {
  console.log("It opens.");
} else {
  console.log("No such door.");
}
