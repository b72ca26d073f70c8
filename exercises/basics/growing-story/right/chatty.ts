console.log("Here is a story for you.");
const a = prompt("Who lives in the wood?");
console.log(`Here is the little ${a}. It is asleep.`);
const b = prompt(`Who chased the ${a}?`);
console.log(`Oh no! Here's the angry ${b},\nwho chased the little ${a}.`);
const c = prompt(`Who chased the ${b}?`);
console.log(`Here is the huge ${c},\nwho chased the angry ${b},\nwho chased the little ${a}.`);
console.log("*** The end ***");
