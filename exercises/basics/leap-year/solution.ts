const LEAP_GAP = 4;
const CENTURY = 100;
const LONG_GAP = 400;

const year = Number(prompt("Which year?"));
const isFourth = year % LEAP_GAP === 0;
const isHundredth = year % CENTURY === 0;
const isFourHundredth = year % LONG_GAP === 0;
if ((isFourth && !isHundredth) || isFourHundredth) {
  console.log("That year has 366 days.");
} else {
  console.log("That year has 365 days.");
}
