// expect: The program should say "504 hours", but it said "24 hours"
// cause: The calculation is inside quotes, so it is printed as text. Take the quotes off it.
console.log("The dragon slept for", "3 * 7 * 24", "hours");
