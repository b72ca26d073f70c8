// expect: Line 3
console.log("The dragon slept for", 3 x 7 x 24, "hours");
