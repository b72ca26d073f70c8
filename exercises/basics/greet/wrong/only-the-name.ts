// expect: ?
// cause: The name is there, but the word hello is missing.
const name = prompt("What is your name?");
console.log(`${name}!`);
