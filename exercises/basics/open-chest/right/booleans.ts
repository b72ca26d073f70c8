const hasKey = prompt("Key?") === "yes";
const hasLamp = prompt("Lamp?") === "yes";
if (hasKey && hasLamp) {
  console.log("CHEST OPENS");
} else {
  console.log("IT STAYS SHUT");
}
