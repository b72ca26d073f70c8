// expect: Line 3
// cause: The sign for multiplying is *, and not the letter x.
console.log("The dragon slept for", 3 x 7 x 24, "hours");
