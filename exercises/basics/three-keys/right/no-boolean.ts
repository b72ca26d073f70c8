let key = prompt("Key?");
let left = 2;
while (key !== "silver" && left > 0) {
  console.log(`No. ${left} more.`);
  key = prompt("Key?");
  left--;
}
console.log(key === "silver" ? "THE CHEST OPENS" : "OUT OF TRIES");
