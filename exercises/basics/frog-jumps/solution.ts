const stones = Number(prompt("How many stones?"));
const jump = Number(prompt("How far is a jump?"));
for (let stone = jump; stone <= stones; stone = stone + jump) {
  console.log(`Stone ${stone}`);
}
console.log("Across the river!");
