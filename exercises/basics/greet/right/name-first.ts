console.log("Who are you?");
const n = prompt();
console.log(`${n}! Hello and welcome.`);
