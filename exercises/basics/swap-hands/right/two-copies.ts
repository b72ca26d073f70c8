let left = prompt("Left?");
let right = prompt("Right?");
const oldLeft = left;
const oldRight = right;
left = oldRight;
right = oldLeft;
console.log(`Your left hand has the ${left}, and your right hand has the ${right}.`);
