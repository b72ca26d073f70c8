// expect: After the answer "Ada", the program should say "Ada", but it said "Hello, ${name}!"
// cause: ${...} only works between backticks. Between ordinary quotes it is printed as it is.
const name = prompt("What is your name?");
console.log("Hello, ${name}!");
