console.log('DRAGON DOORS');
console.log('Good luck!');
