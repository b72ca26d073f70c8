const missing = 120 - Number(prompt("Height?"));
if (missing > 0) {
  console.log("You are too short.");
} else {
  console.log("You are not too short, so you may ride.");
}
