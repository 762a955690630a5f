// Builds the browser extension. The same source always gives the same bytes.
//   build     writes the bundles that ship inside the Python package
//   fresh     fails if those bundles do not match the source
//   package   writes the two store zips into extension/dist/
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { EXTENSION, library, ROOT } from "./toolchain.mjs";

const esbuild = library("esbuild");
const { zipSync } = library("fflate");
const { initWasm, Resvg } = library("@resvg/resvg-wasm");

const BUNDLES = join(ROOT, "companion", "reticent", "extension");
const ZIP_TIME = new Date(2020, 0, 1);
const SCRIPTS = {
  background: "src/background/index.ts",
  content: "src/content/index.ts",
  popup: "src/pages/popup.ts",
  options: "src/pages/options/index.ts",
};

function compile(options) {
  const shared = {
    absWorkingDir: EXTENSION,
    bundle: true,
    write: false,
    outdir: "out",
    target: ["chrome128", "firefox142"],
  };
  return esbuild.buildSync({ ...shared, ...options }).outputFiles;
}

/** Each browser's manifest, and the files that both have, by name. */
async function assemble() {
  const [source] = compile({ entryPoints: ["src/manifest.ts"], format: "esm" });
  const { manifests, ICON_SIZES } = await import(`data:text/javascript,${encodeURIComponent(source.text)}`);
  const compiled = [
    ...compile({ entryPoints: SCRIPTS, loader: { ".css": "text" } }),
    ...compile({ entryPoints: ["src/pages/pages.css"] }),
  ];
  const files = Object.fromEntries(compiled.map(({ path, contents }) => [basename(path), contents]));
  for (const page of ["options.html", "popup.html"]) files[page] = readFileSync(join(EXTENSION, "static", page));
  await initWasm(readFileSync(library.resolve("@resvg/resvg-wasm/index_bg.wasm")));
  const icon = readFileSync(join(EXTENSION, "static", "icon.svg"), "utf8");
  for (const value of ICON_SIZES) {
    files[`icons/${value}.png`] = new Resvg(icon, { fitTo: { mode: "width", value } }).render().asPng();
  }
  return { manifests, files };
}

function withManifest(files, manifest) {
  return { ...files, "manifest.json": Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`) };
}

function write(path, contents) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}

const commands = {
  build(browser, files, manifest) {
    rmSync(join(BUNDLES, browser), { recursive: true, force: true });
    for (const [name, contents] of Object.entries(withManifest(files, manifest)))
      write(join(BUNDLES, browser, name), contents);
  },

  fresh(browser, files, manifest) {
    const folder = join(BUNDLES, browser);
    const expected = withManifest(files, manifest);
    const present = (existsSync(folder) ? readdirSync(folder, { recursive: true }) : [])
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => name.replaceAll("\\", "/"));
    const matches = (name) =>
      present.includes(name) && name in expected && readFileSync(join(folder, name)).equals(expected[name]);
    const stale = [...new Set([...present, ...Object.keys(expected)])].filter((name) => !matches(name));
    if (!stale.length) return;
    console.error(`The ${browser} bundle is out of date (${stale.join(", ")}). Run "npm run build" in extension/.`);
    process.exitCode = 1;
  },

  package(browser, files, manifest) {
    const path = join(EXTENSION, "dist", `reticent-${browser}-${manifest.version}.zip`);
    // The Chrome Web Store assigns the id itself, and refuses a manifest with a key.
    write(path, zipSync(withManifest(files, { ...manifest, key: undefined }), { level: 9, mtime: ZIP_TIME }));
    console.log(path);
  },
};

if (!Object.hasOwn(commands, process.argv[2])) {
  console.error(`Usage: node build_scripts/extension.mjs ${Object.keys(commands).join("|")}`);
  process.exit(2);
}
const { manifests, files } = await assemble();
for (const [browser, manifest] of Object.entries(manifests)) commands[process.argv[2]](browser, files, manifest);
