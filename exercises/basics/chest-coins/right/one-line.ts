console.log("Chest holds", Math.floor(Math.random() * 11 + 10));
