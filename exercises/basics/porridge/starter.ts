// Read the temperature.

// Say too cold, too hot or just right.

