console.log("You have a dragon.");
const pet = prompt("Name it:");
const morning = `HERE COMES ${pet}`;
const night = `SLEEP WELL ${pet}`;
console.log(morning);
console.log(night);
