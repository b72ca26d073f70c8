import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { onTestFinished } from "vitest";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/**
 * A static host with no special headers, that has this folder under `base`. It notes what it sent, and what it could
 * not find. A test may give it another `folder`, or say which requests it `drops` as a broken network would.
 */
export async function plainHost(folder: string, base = "/school/year-9/") {
  const host = { url: "", folder, sent: [], missing: [], drops: (_path: string) => false };
  const server = createServer((request, response) => {
    const pathname = decodeURIComponent(new URL(request.url, "http://host").pathname);
    const path = pathname.slice(base.length).replace(/(^|\/)$/, "$1index.html");
    if (host.drops(path)) return void request.socket.destroy();
    const file = join(host.folder, path);
    const found = pathname.startsWith(base) && existsSync(file) && statSync(file).isFile();
    if (found) host.sent.push(path);
    else host.missing.push(pathname);
    const sent = found ? file : join(host.folder, "404.html");
    response.writeHead(found ? 200 : 404, {
      "Content-Type": TYPES[extname(sent)] ?? "application/octet-stream",
    });
    response.end(readFileSync(sent));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close().closeAllConnections());
  host.url = `http://127.0.0.1:${server.address().port}${base}`;
  return host;
}
