// Ask for an animal, and keep the answer.

// Ask for a food, and keep the answer.

// Print the story.

