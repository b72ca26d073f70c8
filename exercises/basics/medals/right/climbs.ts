const n = Number(prompt("Score?"));
if (n < 50) console.log("No medal.");
else if (n < 70) console.log("A bronze medal.");
else if (n < 90) console.log("A silver medal.");
else console.log("A gold medal.");
