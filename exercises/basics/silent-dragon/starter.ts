// Makes the dragon roar.
function roar(): void {
  console.log("ROAR!");
}

// Makes the dragon snore.
function snore(): void {
  console.log("Zzz");
}

const answer = prompt("Poke the dragon?");
if (answer === "yes") {
  roar;
} else {
  snore;
}
