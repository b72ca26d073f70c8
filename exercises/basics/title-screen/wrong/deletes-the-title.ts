// expect: The program should say "dragon doors", but it said "Good luck!"
// cause: The error is gone, but so is the title. Put it back, with a quote mark at each end.
console.log("Good luck!");
