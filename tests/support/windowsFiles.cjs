// Preloaded into the command on Linux. As on Windows, it then cannot rename or delete a file that it holds open.
const fs = require("node:fs");
const { syncBuiltinESMExports } = require("node:module");
const { resolve } = require("node:path");

function openFiles() {
  const links = fs.readdirSync("/proc/self/fd").map((number) => `/proc/self/fd/${number}`);
  return links.filter(fs.existsSync).map((link) => fs.readlinkSync(link));
}

for (const name of ["renameSync", "rmSync", "unlinkSync"]) {
  const real = fs[name];
  fs[name] = (path, ...rest) => {
    const held = openFiles().find((file) => file.startsWith(resolve(String(path))));
    if (held) throw new Error(`EBUSY: ${held} is open`);
    console.log(`${name} was allowed`);
    return real(path, ...rest);
  };
}
syncBuiltinESMExports();
