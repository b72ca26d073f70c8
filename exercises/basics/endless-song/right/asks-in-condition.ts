while (prompt("A song?") === "yes") {
  console.log("LA LA LA");
}
console.log("Goodbye, then.");
