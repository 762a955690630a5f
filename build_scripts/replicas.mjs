// Bundles the site replicas that the browser tests run against, with the sites' real editor libraries.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { EXTENSION, library, ROOT } from "./toolchain.mjs";

const REPLICAS = join(ROOT, "tests", "browser", "replicas");

library("esbuild").buildSync({
  entryPoints: readdirSync(REPLICAS)
    .filter((name) => name.endsWith(".site.js"))
    .map((name) => join(REPLICAS, name)),
  outdir: join(REPLICAS, "built"),
  nodePaths: [join(EXTENSION, "node_modules")],
  bundle: true,
  minify: true,
  define: { global: "globalThis", "process.env.NODE_ENV": '"production"' },
});
