// expect: The program should say "try again" only after a wrong answer
// cause: The loop starts before there is an answer. Ask once before the loop.
let word = "";
while (word !== "sesame") {
  console.log("Try again.");
  word = prompt("Password?");
}
console.log("Come in!");
