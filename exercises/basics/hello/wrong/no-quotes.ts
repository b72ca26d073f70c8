// expect: The program stopped with an error. Line 3
// cause: Text needs a quote mark at each end. Without them, the computer takes the words for names.
console.log(Hello, world);
