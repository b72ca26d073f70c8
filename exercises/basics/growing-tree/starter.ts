const text = prompt("How tall is the tree?");
const height = Number(text);
const taller = text + 2;
console.log(`It grows to ${taller} metres.`);
