const one = prompt("First?");
console.log("Here is the " + one);
const two = prompt("Second?") + " that chased the " + one;
console.log("Here is the " + two);
const three = prompt("Third?") + " that chased the " + two;
console.log("Here is the " + three);
