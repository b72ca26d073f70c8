// expect: After the answer "30", the program should say "total is 42", but it said "total is 24"
// cause: One bag is counted twice, and the other not at all.
// when: $a + $a
const first: number = Number(prompt("First bag?"));
const second: number = Number(prompt("Second bag?"));
console.log(`The total is ${first + first}`);
