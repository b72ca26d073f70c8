const text = prompt("How tall is the tree?");
const height = Number(text);
const taller = height + 2;
console.log(`It grows to ${taller} metres.`);
