// expect: The program stopped with an error
console.log(Hello, world);
