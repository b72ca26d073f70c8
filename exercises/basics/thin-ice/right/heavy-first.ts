const isHeavy = Number(prompt("Kilograms?")) >= 20;
if (isHeavy) {
  console.log("ICE BREAKS");
} else {
  console.log("ICE HOLDS");
}
