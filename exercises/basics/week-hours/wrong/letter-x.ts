// expect: Line 2
console.log("The dragon slept for", 3 x 7 x 24, "hours");
