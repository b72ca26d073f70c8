const a = prompt("Key?");
const b = prompt("Lamp?");
if (a === "yes") {
  if (b === "yes") console.log("The chest opens.");
  else console.log("Too dark. It stays shut.");
} else {
  console.log("No key. It stays shut.");
}
