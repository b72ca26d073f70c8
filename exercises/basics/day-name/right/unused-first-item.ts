const NAMES = ["", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

function dayName(n: number): string {
  return NAMES[n];
}

console.log(dayName(3));
