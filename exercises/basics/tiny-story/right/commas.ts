const a = prompt("Animal?");
const b = prompt("Food?");
console.log(a, "eats", b);
