import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

/** `import packed from "./file?gzip"` gives the file, compressed, in base64. */
function gzipImports(level: number): Plugin {
  return {
    name: "gzip-imports",
    enforce: "pre",
    async load(id) {
      if (!id.endsWith("?gzip")) return;
      const bytes = await readFile(id.slice(0, -"?gzip".length));
      return `export default "${gzipSync(bytes, { level }).toString("base64")}";`;
    },
  };
}

export default defineConfig(({ mode }) => {
  const shipped = mode === "production";
  return {
    root: "web",
    plugins: [gzipImports(shipped ? 9 : 1), viteSingleFile()],
    build: {
      outDir: "../dist",
      emptyOutDir: false,
      target: ["chrome111", "firefox115", "safari16.4"],
      minify: shipped,
      modulePreload: false,
      reportCompressedSize: false,
    },
  };
});
