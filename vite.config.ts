import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { pack, unpack } from "./web/src/packing.ts";

const SCRIPT = /<script type="module"[^>]*>(.*?)<\/script>/s;

/** The page's own words are inside the script, so this one message is not. */
const CANNOT_UNPACK =
  "Stepstar cannot start: the browser is too old or the file is damaged. Try a current Chrome, " +
  "Edge, Firefox or Safari. Stepstar 无法启动：浏览器版本过旧，或文件已损坏。请换用较新的浏览器。";

/** The engine is compiled on another thread while the rest of the page is read and started. */
const ENGINE_LOADER = `<script>
${unpack}
var compilingEngine = Promise.resolve("engine").then(unpack).then((response) => response.arrayBuffer())
  .then((bytes) => WebAssembly.compile(bytes));
compilingEngine.catch(() => {}); // The script reports it.
</script>`;

const SCRIPT_LOADER = `<script>
Promise.resolve("script").then(unpack).then((response) => response.text()).then(
  (text) => document.head.append(Object.assign(document.createElement("script"), { type: "module", text })),
  () => document.getElementById("app").append("${CANNOT_UNPACK}"),
);
</script>`;

/** Puts the engine into the page, and for shipping compresses the script as well. */
function packed(shipped: boolean): Plugin {
  const element = (id: string, content: string | Buffer) =>
    pack(id, gzipSync(content, { level: shipped ? 9 : 1, memLevel: 6 }));
  return {
    name: "packed",
    enforce: "post",
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const page = bundle["index.html"];
        let html = String(page.source);
        let payload = element("engine", readFileSync("web/pkg/stepstar_bg.wasm")) + ENGINE_LOADER;
        if (shipped) {
          payload += element("script", SCRIPT.exec(html)[1]) + SCRIPT_LOADER;
          html = html.replace(SCRIPT, "");
        }
        const end = html.lastIndexOf("</body>");
        page.source = html.slice(0, end) + payload + html.slice(end);
      },
    },
  };
}

export default defineConfig(({ mode }) => {
  const shipped = mode === "production";
  return {
    root: "web",
    plugins: [viteSingleFile(), packed(shipped)],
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
