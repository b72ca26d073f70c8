const spiders = Number(prompt("Spiders?"));
for (let legs = 8; legs <= spiders * 8; legs = legs + 8) {
  console.log(`I see ${legs} legs!`);
}
