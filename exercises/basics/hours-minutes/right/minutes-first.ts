const all = Number(prompt("Minutes?"));
const rest = all % 60;
console.log((all - rest) / 60, "HOURS");
console.log(rest, "MINUTES");
