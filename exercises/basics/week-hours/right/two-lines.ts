console.log(3 * 7 * 24);
console.log("hours");
