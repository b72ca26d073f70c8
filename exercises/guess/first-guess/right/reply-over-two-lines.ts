const difference = Number(prompt("Take a guess:")) - 42;
if (difference === 0) {
  console.log("You... got... it!");
} else {
  console.log("Too");
  console.log(difference < 0 ? "low" : "high");
}
