const n = Number(prompt("Apples?"));
console.log("Cost is", 3 * n);
if (n < 5) {
  console.log("Goodbye!");
} else {
  console.log("Take this free map. Goodbye!");
}
