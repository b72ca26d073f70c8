const a = prompt("Key?");
const b = prompt("Lamp?");
if (a !== "yes" || b !== "yes") {
  console.log("It stays shut.");
} else {
  console.log("The chest opens.");
}
