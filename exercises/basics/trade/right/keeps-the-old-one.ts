const bag = ["map", "rope", "lamp"];
console.log("You carry", bag.join(", "));
const choice = Number(prompt("Which one?"));
const thing = prompt("For what?");
const old = bag[choice - 1];
bag[choice - 1] = thing;
console.log(`You carry ${bag.join(" and ")}.`);
console.log(`You drop your ${old}, and take the ${thing}.`);
