const points = Number(prompt("Points?"));
if (prompt("Key?") === "yes") {
  console.log("Your final score is", points + 50);
} else {
  console.log("Your final score is", points);
}
