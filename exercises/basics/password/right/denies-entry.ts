const word = prompt("What's the password?");
if (word === "sesame") {
  console.log("Correct! Come in.");
} else {
  console.log("You can't come in. Go away!");
}
