console.log("It is dark.");
console.log("You open the door.");
console.log("The dragon wakes.");
console.log("ROAR!");
console.log("You run away.");
