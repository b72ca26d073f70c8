const stones = Number(prompt("Stones?"));
const jump = Number(prompt("Jump?"));
for (let stone = 1; stone <= stones; stone++) {
  if (stone % jump === 0) console.log("Stone", stone);
}
console.log("Across the river");
