console.log("hello " + prompt("Who goes there?"));
