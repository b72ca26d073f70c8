const bag = ["map", "rope", "lamp"];
let index = Number(prompt("Number?"));
index--;
const [old] = bag.splice(index, 1, prompt("New thing?"));
console.log("YOU DROP: " + old);
console.log("YOU CARRY:");
for (const thing of bag) console.log("- " + thing);
