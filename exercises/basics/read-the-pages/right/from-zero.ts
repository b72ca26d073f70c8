const first = Number(prompt("From?"));
const last = Number(prompt("To?"));
for (let i = 0; i <= last - first; i++) console.log(`PAGE ${first + i}`);
console.log("THE END");
