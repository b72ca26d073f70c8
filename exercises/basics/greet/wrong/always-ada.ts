// expect: After the answer "Yusuf", the program should say "Yusuf", but it said "Hello, Ada!"
// cause: The greeting always has the same name. Use the variable that holds the answer.
const name = prompt("What is your name?");
console.log(`Hello, Ada!`);
