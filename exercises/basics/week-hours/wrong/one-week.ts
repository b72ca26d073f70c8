// expect: The program should say "504 hours", but it said "168 hours"
// cause: That is one week. The dragon slept for three.
// when: 7 * 24
// unless: 3
console.log("The dragon slept for", 7 * 24, "hours");
