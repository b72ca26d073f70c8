// 1. Ask what each hand holds.
let left = prompt("What is in your left hand?");
let right = prompt("What is in your right hand?");

// 2. Swap them.
const table = left;
left = right;
right = table;

// 3. Print what each hand holds now.
console.log(`Left hand: ${left}`);
console.log(`Right hand: ${right}`);
