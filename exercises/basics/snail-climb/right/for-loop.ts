function showClimb(goal: number, up: number, down: number): void {
  const gain = up - down;
  let nights = 0;
  for (let height = up; height < goal; height += gain) {
    console.log("climbs to", height);
    nights++;
  }
  console.log("climbs to", up + nights * gain);
  console.log("it takes", nights + 1);
}
