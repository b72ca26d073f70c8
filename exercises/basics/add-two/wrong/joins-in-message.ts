// expect: ?
// cause: Once + meets text, it joins. Work out the sum first, or put it in brackets.
const first: number = Number(prompt("First bag?"));
const second: number = Number(prompt("Second bag?"));
console.log("The total is " + first + second);
