const start = Number(prompt("Health?"));
const hit = Number(prompt("Damage?"));
let left = start;
if (prompt("Shield?") !== "yes") {
  left = start - hit;
} else if (hit > 5) {
  left = start - (hit - 5);
}
if (left <= 0) {
  console.log("You fall. HEALTH AT THE END: 0");
} else if (left >= 12) {
  console.log("You feel wonderful! HEALTH AT THE END: 20");
} else {
  console.log("You drink. HEALTH AT THE END:", left + 8);
}
