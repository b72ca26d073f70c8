// expect: The program should say "504 hours", but it said "34 hours"
// cause: The numbers are added. Multiply them with *.
// when: 3 + 7 + 24
console.log("The dragon slept for", 3 + 7 + 24, "hours");
