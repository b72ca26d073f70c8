const y = Number(prompt("Year?"));
if (y % 400 === 0) console.log("366 days");
else if (y % 100 === 0) console.log("365 days");
else if (y % 4 === 0) console.log("366 days");
else console.log("365 days");
