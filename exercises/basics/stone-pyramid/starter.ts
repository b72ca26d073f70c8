const layers = Number(prompt("How many layers?"));
let total = 0;
for (let layer = 1; layer <= layers; layer++) {
  total = layer * layer;
}
console.log(`Stones: ${total}`);
