const pet = prompt("Which animal?");
console.log(`A ${pet}! Good.`);
const meal = prompt("What does it eat?");
console.log(`There is ${meal} on the table.`);
console.log(`A hungry ${pet} comes in, and eats the ${meal}.`);
