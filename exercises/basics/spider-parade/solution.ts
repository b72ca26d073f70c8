const legsEach = 8;
const spiders = Number(prompt("How many spiders?"));
for (let spider = 1; spider <= spiders; spider++) {
  console.log(spider * legsEach, "legs");
}
