const nights = Number(prompt("How many nights?"));
let warmest = Number(prompt("Temperature?"));
for (let night = 2; night <= nights; night++) {
  const degrees = Number(prompt("Temperature?"));
  if (degrees > warmest) {
    warmest = degrees;
  }
}
console.log(`Warmest: ${warmest}`);
