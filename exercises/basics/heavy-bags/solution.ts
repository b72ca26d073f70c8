let heavy = 0;
let weight = Number(prompt("Weight? (0 to stop)"));
while (weight !== 0) {
  if (weight > 20) {
    heavy++;
  }
  weight = Number(prompt("Weight? (0 to stop)"));
}
console.log(`Heavy bags: ${heavy}`);
