console.log("The ice holds a light bag, but the ice breaks under a heavy one.");
const bag = Number(prompt("What does yours weigh?"));
if (20 > bag) {
  console.log(`Only ${bag}? Good, the ice holds.`);
} else {
  console.log("Oh no, the ice breaks. You swim home.");
}
console.log("The end.");
