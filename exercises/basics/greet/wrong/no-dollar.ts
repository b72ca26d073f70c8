// expect: After the answer "Ada", the program should say "Ada", but it said "Hello, {name}!"
// cause: A name in braces needs a $ before it, or it is printed as it is.
const name = prompt("What is your name?");
console.log(`Hello, {name}!`);
