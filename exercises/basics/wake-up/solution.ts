console.log("You open the door.");
console.log("The dragon wakes.");
console.log("You run away.");
