// expect: After the answer "sesame", the program should end, but it asked another question
// cause: The new answer is not stored, so the loop keeps testing the first one.
let word = prompt("Password?");
while (word !== "sesame") {
  console.log("Try again.");
  prompt("Password?");
}
console.log("Come in!");
