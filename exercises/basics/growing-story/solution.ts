const first = prompt("Name an animal:");
const small = `the ${first}`;
console.log(`Here is ${small}.`);

const second = prompt("Name a bigger animal:");
const longer = `the ${second} that chased ${small}`;
console.log(`Here is ${longer}.`);

const third = prompt("Name a very big animal:");
console.log(`Here is the ${third} that chased ${longer}.`);
