while (prompt("Password?") !== "sesame") {
  console.log("You may not come in. Try again.");
}
console.log("Come in!");
