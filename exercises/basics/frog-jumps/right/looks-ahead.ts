const stones = Number(prompt("Stones?"));
const jump = Number(prompt("Jump?"));
let at = 0;
while (at + jump <= stones) {
  at = at + jump;
  console.log(`STONE ${at}`);
}
console.log("ACROSS THE RIVER");
