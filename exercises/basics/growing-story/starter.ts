// Write your plan here as comments. Then write the code.

