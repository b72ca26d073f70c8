let food = prompt("What do you give the dragon?");
while (food !== "fish") {
  console.log("I am still hungry.");
  food = prompt("What do you give the dragon?");
}
console.log("Thank you!");
