const first = Number(prompt("First page?"));
const last = Number(prompt("Last page?"));
for (let page = 1; page <= 3; page++) {
  console.log(`Page ${page}`);
}
console.log("The end.");
