function bake(trays: number): void {
  console.log(`You put ${trays} trays in the oven.`);
  console.log(`You bake ${trays} trays of them.`);
  console.log(`So you bake ${trays * 6} little cakes.`);
}

console.log("Welcome to the kitchen.");
bake(Number(prompt("Trays:")));
