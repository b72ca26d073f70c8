const first: number = Number(prompt("First bag?"));
const second: number = Number(prompt("Second bag?"));
console.log(`The total is ${first + second}`);
