const WORDS = [
  "APPLE",
  "BREAD",
  "CHAIR",
  "CLOUD",
  "GRAPE",
  "HORSE",
  "LEMON",
  "RIVER",
  "SHEEP",
  "TRAIN",
];

function main(): void {
  // 1.
}

main();
