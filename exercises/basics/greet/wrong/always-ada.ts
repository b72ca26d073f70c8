// expect: ?
// cause: The greeting always has the same name. Use the variable that holds the answer.
const name = prompt("What is your name?");
console.log(`Hello, Ada!`);
