console.log("The dragons have", (13 + 8) * 4, "legs");
