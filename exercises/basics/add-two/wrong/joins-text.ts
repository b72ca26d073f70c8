// expect: After the answer "30", the program should say "total is 42", but it said "total is 1230"
const first = (prompt("First bag?"));
const second = (prompt("Second bag?"));
console.log(`The total is ${first + second}`);
