function getTurnLabel(made: number, most: number): string {
  return "Guess " + (made + 1) + " of " + most + ".";
}
