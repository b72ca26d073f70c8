/** Bakes some trays of cakes. */
function bake(): void {
  const trays = Number(prompt("How many trays?"));
  const cakes = trays * 6;
  console.log(`You bake ${cakes} cakes.`);
}

bake();
