console.log("Remember your word, and the gate opens. Forget it, and the gate stays shut.");
const word = prompt("Your word?");
console.log("A fine word! Now a question.");
const frozen = prompt("What does water become when it is very cold?");
if (frozen === "ice") {
  console.log("Yes, that's right!");
} else {
  console.log(`${frozen}? No, that's wrong. It is ice.`);
}
const remembered = prompt("And your word was?");
if (remembered === word) {
  console.log("*** THE GATE OPENS ***");
} else {
  console.log(`It was ${word}, so the gate stays shut.`);
}
console.log("Goodbye.");
