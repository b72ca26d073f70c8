// expect: ?
// cause: The answer is still text. Turn it into a number with Number(...) first.
const first = (prompt("First bag?"));
const second = (prompt("Second bag?"));
console.log(`The total is ${first + second}`);
