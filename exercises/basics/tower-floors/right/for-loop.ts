const floors = Number(prompt("Floors?"));
console.log(`The tower has ${floors} floors.`);
for (let n = 1; n <= floors; n++) console.log(`FLOOR ${n}`);
console.log("YOU SEE THE SEA");
