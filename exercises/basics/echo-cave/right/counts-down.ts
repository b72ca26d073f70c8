let left = Number(prompt("Echoes?"));
while (left > 0) {
  console.log("HELLO...");
  left--;
}
console.log("Then there is silence.");
