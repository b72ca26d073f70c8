const first = Number(prompt("First page?"));
const last = Number(prompt("Last page?"));
for (let page = first; page <= last; page++) {
  console.log(`Page ${page}`);
}
console.log("The end.");
