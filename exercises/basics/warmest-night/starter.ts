const nights = Number(prompt("How many nights?"));
let warmest = 0;
for (let night = 1; night <= nights; night++) {
  const degrees = Number(prompt("Temperature?"));
  if (degrees > warmest) {
    warmest = degrees;
  }
}
console.log(`Warmest: ${warmest}`);
