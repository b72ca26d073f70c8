console.log("They find", 7 * 48 + 35, "and they keep", 7 * 48 + 35 - 59, "so each pirate gets", 312 / 8);
