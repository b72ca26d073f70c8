console.log("3 weeks = " + 24 * 7 * 3 + " HOURS!");
