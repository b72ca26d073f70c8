const nights = Number(prompt("Nights?"));
let warmest = 0;
for (let night = 1; night <= nights; night++) {
  const degrees = Number(prompt("Degrees?"));
  if (night === 1 || degrees > warmest) warmest = degrees;
}
console.log("The warmest night was", warmest);
