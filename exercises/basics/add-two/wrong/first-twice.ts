// expect: ?
// cause: One bag is counted twice, and the other not at all.
const first: number = Number(prompt("First bag?"));
const second: number = Number(prompt("Second bag?"));
console.log(`The total is ${first + first}`);
