let page = Number(prompt("From?"));
const last = Number(prompt("To?"));
while (page <= last) {
  console.log("You read page", page);
  page++;
}
console.log("That is the end.");
