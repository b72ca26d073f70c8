console.log("Each of the 6 nests has 17 eggs.");
console.log("Together that makes", 17 * 6, "eggs. Be careful!");
