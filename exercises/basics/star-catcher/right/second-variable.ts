const stars = Number(prompt("Stars?"));
const more = stars + 1;
console.log("*** STARS NOW:", more, "***");
