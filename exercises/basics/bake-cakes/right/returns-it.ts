function bake(): number {
  const trays = Number(prompt("How many trays?"));
  return trays * 6;
}

const cakes = bake();
console.log("You bake", cakes, "cakes. They smell good!");
