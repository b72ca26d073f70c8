const times = Number(prompt("Echoes?"));
for (let n = 0; n < times; n++) console.log(`Echo ${n + 1}: hello`);
console.log("silence");
