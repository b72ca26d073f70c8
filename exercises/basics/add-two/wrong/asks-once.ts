// expect: After the answer "12", the program should have asked again, but it ended
const first: number = Number(prompt("First bag?"));
const second: number = 30;
console.log(`The total is ${first + second}`);
