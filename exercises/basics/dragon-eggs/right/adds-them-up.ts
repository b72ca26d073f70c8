console.log(17 + 17 + 17 + 17 + 17 + 17, "EGGS!");
