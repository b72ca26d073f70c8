const y = Number(prompt("Year?"));
const isLeap = Number.isInteger(y / 4) && (!Number.isInteger(y / 100) || Number.isInteger(y / 400));
console.log(`${y} has ${isLeap ? 366 : 365} days`);
