// The player hunts for 42, and is told whether each guess is nearer.
const secret = 42;
