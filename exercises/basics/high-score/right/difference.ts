const best = prompt("Best?");
const mine = prompt("Yours?");
const lead = Number(mine) - Number(best);
if (lead >= 1) {
  console.log("You set a new record.");
} else {
  console.log("No new record, so try again.");
}
