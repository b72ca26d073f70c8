let cakes = 0;

function bake(): void {
  const trays = Number(prompt("How many trays?"));
  cakes = trays * 6;
}

bake();
console.log(`*** YOU BAKE: ${cakes} ***`);
