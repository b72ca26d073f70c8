// Ask for the name, and keep it in a variable.

// Print hello and the name.

