const word = "hello";
console.log("The parrot says", word);
