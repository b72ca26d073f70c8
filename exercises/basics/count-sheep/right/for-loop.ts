const last = Number(prompt("Sheep?"));
for (let n = 1; n <= last; n++) console.log(`I see ${n} sheep.`);
console.log("GOOD NIGHT");
