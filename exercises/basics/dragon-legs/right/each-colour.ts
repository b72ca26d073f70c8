console.log(13 * 4 + 8 * 4, "legs");
