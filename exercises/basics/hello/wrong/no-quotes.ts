// expect: The program stopped with an error. Line 2
console.log(Hello, world);
