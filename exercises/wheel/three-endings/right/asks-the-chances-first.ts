let answer = "";
let chancesLeft = 3;
while (!(answer === "OTTER" || answer === "QUIT" || chancesLeft === 0)) {
  answer = prompt("Which animal?").toUpperCase();
  if (answer !== "OTTER" && answer !== "QUIT") {
    console.log("That's not right.");
    chancesLeft--;
  }
}
if (chancesLeft === 0) {
  console.log("You are out of chances. It was the otter.");
} else if (answer === "QUIT") {
  console.log("You gave up. It was the otter.");
} else {
  console.log("You solved it!");
}
