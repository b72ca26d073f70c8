const BOX_SIZE = 6;

const eggs = Number(prompt("How many eggs?"));
const spare = eggs % BOX_SIZE;
console.log(`You can eat ${spare}`);
