console.log("Dragon Doors. Good luck!");
