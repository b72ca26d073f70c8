// expect: ?
// cause: The number is right. Print the word hours after it.
console.log("The dragon slept for", 3 * 7 * 24);
