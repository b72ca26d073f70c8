let food = prompt("What do you give the dragon?");
if (food !== "fish") {
  console.log("I am still hungry.");
  food = prompt("What do you give the dragon?");
}
console.log("Thank you!");
