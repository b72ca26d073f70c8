// A header has this shape:
//   function name(parameter: type, parameter: type): type {

/** Returns a time of some minutes and seconds, in seconds. */


// To test it, delete the // before the call. It should print 125.
// console.log(toSeconds(2, 5));
