const a = Number(prompt("Best?"));
const b = Number(prompt("Yours?"));
if (b <= a) {
  console.log("That is not a new record. Try again!");
} else {
  console.log("New record!");
}
