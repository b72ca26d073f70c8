// Write getDoubleSecret here, with its header.

// To test it, delete the // before the next line.
// console.log(getDoubleSecret(), getDoubleSecret(), getDoubleSecret());
