let misses = 0;
while (prompt("Animal?") !== "cat") {
  misses++;
}
console.log("The number of tries was", misses + 1);
