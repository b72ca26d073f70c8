import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The path of the first of these programs that is on PATH. */
export function onPath(names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Installs a Debian package. Gives false, and does nothing, unless this is root on a machine with apt. */
export function installByApt(name: string): boolean {
  if (process.getuid?.() !== 0 || !onPath(["apt-get"])) return false;
  // Suites run side by side, and `apt-get update` fails rather than wait for another.
  const apt = (...args: string[]): void => {
    execFileSync("flock", ["/var/lib/apt", "apt-get", "-qq", "-o", "DPkg::Lock::Timeout=600", ...args], {
      stdio: "inherit",
      env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
    });
  };
  apt("update");
  apt("install", "-y", name);
  return true;
}

/** A program's path: from the environment variable `setting`, then PATH, then its Debian package. */
export function findOrInstall(names: readonly string[], debianPackage: string, setting?: string): string {
  const found =
    (setting && process.env[setting]) ?? onPath(names) ?? (installByApt(debianPackage) && onPath(names));
  if (found) return found;
  const orSet = setting ? `, or set ${setting} to its path` : "";
  throw new Error(`${names.join(" or ")} is not on PATH. Install ${debianPackage}${orSet}.`);
}
