// expect: The program should say "504 hours", but it said "The dragon slept for 504"
console.log("The dragon slept for", 3 * 7 * 24);
