console.log("They find", 7 * 48 + 35, "coins");
console.log("Each pirate gets", (7 * 48 + 35 - 59) / (5 + 3), "coins");
