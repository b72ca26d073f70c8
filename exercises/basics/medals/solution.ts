const GOLD = 90;
const SILVER = 70;
const BRONZE = 50;

const score = Number(prompt("Your score?"));
if (score >= GOLD) {
  console.log("Gold medal!");
} else if (score >= SILVER) {
  console.log("Silver medal!");
} else if (score >= BRONZE) {
  console.log("Bronze medal!");
} else {
  console.log("No medal this time.");
}
