// expect: ?
// cause: There are two bags, so the program needs two prompts.
const first: number = Number(prompt("First bag?"));
const second: number = 30;
console.log(`The total is ${first + second}`);
