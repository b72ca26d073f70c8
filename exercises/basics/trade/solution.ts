const bag = ["map", "rope", "lamp"];
console.log(`Your bag: ${bag.join(", ")}`);

const choice = Number(prompt("Trade thing 1, 2 or 3?"));
const thing = prompt("What do you take?");

const index = choice - 1;
console.log(`You drop the ${bag[index]}.`);
bag[index] = thing;
console.log(`You carry ${bag.join(", ")}.`);
