// expect: After the answer "3", the program should have called bake, but it did not
const trays = Number(prompt("How many trays?"));
const cakes = trays * 6;
console.log(`You bake ${cakes} cakes.`);
