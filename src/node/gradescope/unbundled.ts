/** Packages that read their own files as they run, and so are not bundled, with the files that they need. */
export const UNBUNDLED = {
  typescript: /^lib\/(typescript\.js|lib\.(es|decorators).*\.d\.ts)$/,
  "esbuild-wasm": /^(esbuild\.wasm|lib\/browser\.js)$/,
  piscina: /^dist\/.*\.m?js$/,
};
