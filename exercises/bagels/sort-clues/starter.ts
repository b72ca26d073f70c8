// Write sortClues here, header and all.

// To test it, take the // away from this line.
// console.log(sortClues("Pico Fermi Pico"), "should be Fermi Pico Pico");
