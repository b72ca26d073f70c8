let total = 0;
let count = 0;
for (let text = prompt("Score?"); text !== "-1"; text = prompt("Next?")) {
  total += Number(text);
  count += 1;
}
console.log(`${count} scores. AVERAGE ${total / count}`);
