const SIDES = 10;
const wide = Math.random() * SIDES;
const whole = Math.floor(wide);
console.log("The die has 10 sides. You rolled", whole + 1);
