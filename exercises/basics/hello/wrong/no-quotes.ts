// expect: The program stopped with an error. Line 3
console.log(Hello, world);
