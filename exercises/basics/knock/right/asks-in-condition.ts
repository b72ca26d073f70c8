while (prompt("Want to come in?") !== "sesame") {
  console.log("No. Try again!");
}
console.log("Come in.");
