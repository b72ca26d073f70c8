console.log(prompt("Want to come in?") === "sesame" ? "COME IN" : "GO AWAY");
