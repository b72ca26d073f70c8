/** The two scripts that Gradescope runs. STEPWISE_AUTOGRADER names a folder to use in place of /autograder. */

const NODE = {
  version: "v24.16.0",
  x64: "2faf6a387e9b62b888e21c54f01249fb27537ffecf1842f29f4c919d0a59a0ff",
  arm64: "589f5b6dd4fcfee4dfda73013903c966abaa8abd93dbc9d436544e472b4f0e74",
};

const START = `#!/usr/bin/env bash
set -euo pipefail
root="\${STEPWISE_AUTOGRADER:-/autograder}"
export PATH="$root/node/bin:$PATH"
`;

export const SETUP = `${START}
# Ubuntu 22.04's own Node is too old.
if node -e 'const [a, b] = process.versions.node.split("."); process.exit(a * 100 + +b >= 2019 ? 0 : 1)' 2>/dev/null; then
  echo "Using Node $(node --version)."
  exit 0
fi

case "$(uname -m)" in
  x86_64) arch=x64 sum=${NODE.x64} ;;
  aarch64) arch=arm64 sum=${NODE.arm64} ;;
  *) echo "Install Node 20.19 or later: this script has none for $(uname -m)." >&2; exit 1 ;;
esac
if ! command -v curl >/dev/null; then
  apt-get update
  apt-get install -y curl ca-certificates
fi
archive="$root/node.tar.gz"
curl -fsSL --retry 3 -o "$archive" "https://nodejs.org/dist/${NODE.version}/node-${NODE.version}-linux-$arch.tar.gz"
echo "$sum  $archive" | sha256sum --check
mkdir -p "$root/node"
tar -xzf "$archive" -C "$root/node" --strip-components=1
rm "$archive"
node --version
`;

export const RUN = `${START}
# This stands if the grader is stopped before it ends.
mkdir -p "$root/results"
cp "$root/source/fallback.json" "$root/results/results.json"

# Gradescope allows 768 MB. The limit holds for the main thread and for the one worker, each.
exec node --max-old-space-size=256 "$root/source/bin/stepwise.js" "$root"
`;
