const HOUR = 60;

// 1. Read the number of minutes.
const total = Number(prompt("How many minutes?"));

// 2. Work out the full hours.
const hours = Math.floor(total / HOUR);

// 3. Work out the minutes that are left over.
const minutes = total % HOUR;

// 4. Print both.
console.log(`That is ${hours} hours and ${minutes} minutes.`);
