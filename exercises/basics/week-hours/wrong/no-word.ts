// expect: The program should say "504 hours", but it said "The dragon slept for 504"
// cause: The number is right. Print the word hours after it.
console.log("The dragon slept for", 3 * 7 * 24);
