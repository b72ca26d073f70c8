const height = Number(prompt("How many floors?"));
let floor = 1;
while (floor <= height) {
  console.log(`Floor ${floor}`);
  floor++;
}
console.log("You see the sea.");
