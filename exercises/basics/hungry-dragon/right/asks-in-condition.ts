while (prompt("Food?") !== "fish") {
  console.log("Still hungry!");
}
console.log("Fish! Thank you.");
