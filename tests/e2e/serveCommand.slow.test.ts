import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, it, onTestFinished } from "vitest";
import { openClassroom } from "../support/classroom.ts";
import { scratch } from "../support/command.ts";
import { COMMAND } from "../support/package.ts";

it("serves the site compressed, and says when the port is taken", async () => {
  const server = spawn(process.execPath, [COMMAND, "serve", "--port", "0"]);
  onTestFinished(() => void server.kill());
  const url = new URL(
    /http:\S+/.exec(
      String(await Promise.race([once(server.stdout, "data"), once(server.stderr, "data")])),
    )?.[0] ?? "",
  );
  const home = await fetch(url, { headers: { "accept-encoding": "br" } });
  expect([home.status, home.headers.get("content-encoding")]).toEqual([200, "br"]);
  expect(await home.text()).toContain("Stepwise");
  expect((await fetch(new URL("/..%2fpackage.json", url))).status).toBe(404);
  expect(scratch().stepwise(["serve", "--port", url.port])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("in use"),
  });
});

it("serves the site beside a classroom's API", async () => {
  const { url, close } = await openClassroom();
  onTestFinished(close);
  expect(await (await fetch(`${url}playground/`)).text()).toContain("<title>");
  expect((await fetch(`${url}classroom/teach/`)).headers.get("x-frame-options")).toBe("SAMEORIGIN");
});
