const first: number = Number(prompt("First bag?"));
const second: number = Number(prompt("Second bag?"));
console.log(`${first} and ${second}: the total is ${first + second}`);
