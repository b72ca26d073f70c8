function roar(): void {
  console.log("ROAR!");
}

function snore(): void {
  console.log("Zzz");
}

const answer = prompt("Poke the dragon?");
if (answer === "yes") {
  roar;
} else {
  snore;
}
