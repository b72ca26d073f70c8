const y = Number(prompt("Year?"));
if (y % 4 !== 0 || (y % 100 === 0 && y % 400 !== 0)) {
  console.log("Not a leap year: 365 days.");
} else {
  console.log("A leap year: 366 days.");
}
