const showFind = (n: number): void => console.log("YOU FIND: " + n);
showFind(2);
