console.log(Math.random() < 0.5 ? "IT IS HEADS" : "IT IS TAILS");
