// Write getDoubleSecret here, header and all.

// To test it, take the // away from this line.
// console.log(getDoubleSecret(), getDoubleSecret(), getDoubleSecret());
