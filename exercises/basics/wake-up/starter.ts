console.log("You run away.");
console.log("You open the door.");
console.log("The dragon wakes.");
