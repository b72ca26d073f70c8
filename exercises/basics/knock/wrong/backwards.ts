// expect: After the answer "sesame", the program should end, but it asked another question
// cause: A while says when to go on, and not when to stop. Go on while the answer is not the password.
let word = prompt("Password?");
while (word === "sesame") {
  console.log("Try again.");
  word = prompt("Password?");
}
console.log("Come in!");
