// expect: After the answer "Ada", the program should say "Ada", but it said "Hello, ${name}!"
const name = prompt("What is your name?");
console.log("Hello, ${name}!");
