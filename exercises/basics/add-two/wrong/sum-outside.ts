// expect: ?
// cause: The + is outside the braces, so it is only text. Put the whole sum inside one ${...}.
const first: number = Number(prompt("First bag?"));
const second: number = Number(prompt("Second bag?"));
console.log(`The total is ${first} + ${second}`);
