if (Number(prompt("Age?")) > 12) {
  console.log("The price is 8 coins.");
} else {
  console.log("The price is 5 coins.");
}
