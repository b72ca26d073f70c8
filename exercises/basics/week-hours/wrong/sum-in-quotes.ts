// expect: ?
// cause: The sum is inside quotes, so it is printed as text. Take the quotes off it.
console.log("The dragon slept for", "3 * 7 * 24", "hours");
