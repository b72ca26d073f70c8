// Write sortClues here, with its header.

// To test it, delete the // before the next line.
// console.log(sortClues("Pico Fermi Pico"), "should be Fermi Pico Pico");
