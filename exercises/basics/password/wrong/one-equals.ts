// expect: After the answer "please", the program should say "go away", but it said "Come in!"
// cause: One equals sign stores a value. To compare two values, use ===.
let word = prompt("Password?");
if (word = "sesame") {
  console.log("Come in!");
} else {
  console.log("Go away!");
}
