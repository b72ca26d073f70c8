import { createHash } from "node:crypto";

const CHARSET = /<meta charset="utf-8"\s*\/?>/;
const SCRIPT = /<script\b([^>]*)>(.*?)<\/script>/gs;

/** The page with a content security policy that allows its own inline scripts, exactly as they now are. */
export function withPolicy(html: string, file: string): string {
  if (!CHARSET.test(html)) throw new Error(`${file} has no <meta charset="utf-8"> for its policy to follow.`);
  const hashes = [...html.matchAll(SCRIPT)]
    .filter(([, attributes = ""]) => !/\bsrc=|\btype="application\/(ld\+)?json"/.test(attributes))
    // A browser hashes what it has parsed, and it parses every line break as \n.
    .map(([, , code = ""]) => createHash("sha256").update(code.replace(/\r\n?/g, "\n")).digest("base64"))
    .map((hash) => `'sha256-${hash}'`);
  const policy = [
    "default-src 'self'",
    ["script-src 'self' 'wasm-unsafe-eval'", ...new Set(hashes)].join(" "),
    // Monaco writes its own styles, and draws its squiggles as data: images.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
  ].join("; ");
  return html.replace(CHARSET, `$&<meta http-equiv="Content-Security-Policy" content="${policy}">`);
}
