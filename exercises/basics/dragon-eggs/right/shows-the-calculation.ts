console.log("6 * 17 =", 6 * 17, "eggs");
