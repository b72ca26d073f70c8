// expect: After the answer "hello", the program should have asked again, but it ended
// cause: An if runs its block once at most. Use while to repeat it.
let word = prompt("Password?");
if (word !== "sesame") {
  console.log("Try again.");
  word = prompt("Password?");
}
console.log("Come in!");
