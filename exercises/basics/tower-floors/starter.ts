const height = Number(prompt("How many floors?"));
let floor = 1;
while (floor <= 3) {
  console.log(`Floor ${floor}`);
  floor++;
}
console.log("You see the sea.");
