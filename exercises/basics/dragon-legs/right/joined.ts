console.log("LEGS: there are " + 21 * 4 + " legs");
