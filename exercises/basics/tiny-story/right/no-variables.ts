console.log("My " + prompt("Animal?") + " EATS " + prompt("Food?"));
