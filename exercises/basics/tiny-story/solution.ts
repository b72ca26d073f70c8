const animal = prompt("Name an animal:");
const food = prompt("Name a food:");
console.log(`The ${animal} eats all the ${food}.`);
