console.log("Guess my animal, or type quit.");
let misses = 0;
while (true) {
  const answer = prompt("Animal?").toUpperCase();
  if (answer === "QUIT") {
    console.log("YOU GAVE UP");
    break;
  }
  if (answer === "OTTER") {
    console.log("YOU SOLVED IT");
    break;
  }
  misses++;
  if (misses === 3) {
    console.log("OUT OF CHANCES");
    break;
  }
  console.log(`NOT RIGHT. ${3 - misses} chances left.`);
}
