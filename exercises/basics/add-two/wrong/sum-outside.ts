// expect: After the answer "30", the program should say "total is 42", but it said "total is 12"
// cause: The + is outside the braces, so it is only text. Put the whole calculation inside one ${...}.
const first: number = Number(prompt("First bag?"));
const second: number = Number(prompt("Second bag?"));
console.log(`The total is ${first} + ${second}`);
