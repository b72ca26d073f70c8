const a = Number(prompt("One?"));
const b = Number(prompt("Two?"));
const c = Number(prompt("Three?"));
if (a >= b && a >= c) console.log("Biggest", a);
else if (b >= c) console.log("Biggest", b);
else console.log("Biggest", c);
