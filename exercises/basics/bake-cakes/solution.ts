const CAKES_ON_A_TRAY = 6;

/** Bakes some trays of cakes. */
function bake(): void {
  const trays = Number(prompt("How many trays?"));
  const cakes = trays * CAKES_ON_A_TRAY;
  console.log(`You bake ${cakes} cakes.`);
}

bake();
