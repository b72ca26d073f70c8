const cm = Number(prompt("Height?"));
if (cm < 120) {
  console.log("Too short! You may not ride.");
} else {
  console.log("You may ride.");
}
