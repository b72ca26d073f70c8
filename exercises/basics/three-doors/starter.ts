// 2.1 Hide the dragon.

// 2.2 Read a door.

// 2.3 Say what is behind it.

