let votes = 3;
let asked = 0;
while (asked < 3) {
  if (prompt("Go in?") !== "yes") votes--;
  asked++;
}
console.log("The votes for the cave are", votes);
