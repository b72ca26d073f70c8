// Read a door.

// If it is whole, and from 1 to 20, say it opens.
// Otherwise, say no such door.

