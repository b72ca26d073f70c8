let meal = prompt("Feed me.");
while (!(meal === "fish")) {
  meal = prompt("Still hungry. What else?");
}
console.log("THANK YOU");
