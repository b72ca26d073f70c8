// expect: After the answer "Yusuf", the program should say "Yusuf", but it said "Hello, Ada!"
const name = prompt("What is your name?");
console.log(`Hello, Ada!`);
