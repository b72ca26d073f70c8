// expect: After the answer "30", the program should say "total is 42", but it said "total is 1230"
// cause: Once + meets text, it joins. Work out the sum first, or put it in parentheses.
const first: number = Number(prompt("First bag?"));
const second: number = Number(prompt("Second bag?"));
console.log("The total is " + first + second);
