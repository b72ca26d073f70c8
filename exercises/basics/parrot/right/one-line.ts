console.log("PARROT SAYS " + prompt("Word?"));
