let answer = prompt("Shall I sing?");
while (answer === "yes") {
  console.log("La la la!");
  answer = prompt("Shall I sing?");
}
console.log("Goodbye.");
