console.log("There are", "6 * 17", "eggs");
