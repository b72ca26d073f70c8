const before = Number(prompt("Lives?"));
const after = before - 1;
console.log("Lives left", after);
