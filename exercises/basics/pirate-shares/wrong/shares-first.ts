// expect: The program should say "they find", and then "each pirate gets"
console.log("Each pirate gets", (7 * 48 + 35 - 59) / (5 + 3), "coins");
console.log("They find", 7 * 48 + 35, "coins");
