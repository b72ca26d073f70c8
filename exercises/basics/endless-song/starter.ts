let answer = prompt("Shall I sing?");
while (answer === "yes") {
  console.log("La la la!");
}
console.log("Goodbye.");
