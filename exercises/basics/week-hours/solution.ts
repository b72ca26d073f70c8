console.log("The dragon slept for", 3 * 7 * 24, "hours");
