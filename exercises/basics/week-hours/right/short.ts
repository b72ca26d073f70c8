console.log(21 * 24, "hours");
