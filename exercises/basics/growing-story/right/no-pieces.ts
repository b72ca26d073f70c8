const a = prompt("Animal?");
console.log("HERE IS A", a);
const b = prompt("Animal?");
console.log("HERE IS A", b, "WHICH CHASED A", a);
const c = prompt("Animal?");
console.log("HERE IS A", c, "WHICH CHASED A", b, "WHICH CHASED A", a);
