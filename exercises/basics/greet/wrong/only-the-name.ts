// expect: After the answer "Ada", the program should say "hello", but it said "Ada!"
const name = prompt("What is your name?");
console.log(`${name}!`);
