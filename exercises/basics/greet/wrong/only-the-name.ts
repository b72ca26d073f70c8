// expect: After the answer "Ada", the program should say "hello", but it said "Ada!"
// cause: The name is there, but the word hello is missing.
const name = prompt("What is your name?");
console.log(`${name}!`);
