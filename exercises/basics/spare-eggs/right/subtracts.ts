const eggs = Number(prompt("Eggs?"));
const boxes = Math.floor(eggs / 6);
console.log(`${boxes} boxes are full. You can eat ${eggs - boxes * 6} eggs.`);
