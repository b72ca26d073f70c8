const all = Number(prompt("Minutes?"));
console.log(`${all} minutes is ${Math.floor(all / 60)} hours, ${all % 60} minutes`);
