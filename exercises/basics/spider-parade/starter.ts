const legsEach = 8;

// 1. Ask how many spiders there are.
const spiders = Number(prompt("How many spiders?"));

// 2. For each spider, from 1 up to that number:
//    2.1 Print the number of legs so far.

