// Print one line for each crossing.

