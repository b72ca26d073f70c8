let word = prompt("Password?");
while (word !== "sesame") {
  console.log("Try again.");
  word = prompt("Password?");
}
console.log("Come in!");
