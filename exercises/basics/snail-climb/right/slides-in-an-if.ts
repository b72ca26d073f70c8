function showClimb(top: number, climb: number, slide: number): void {
  let height = 0;
  let days = 0;
  while (height < top) {
    height = height + climb;
    days = days + 1;
    console.log("@_ CLIMBS TO: " + height + "m");
    if (height < top) {
      height = height - slide;
    }
  }
  if (days === 1) {
    console.log("It takes 1 day.");
  } else {
    console.log("It takes " + days + " days.");
  }
}
