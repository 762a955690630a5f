// The build's libraries are installed in extension/, where a script in this folder would not look for them.
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const EXTENSION = join(ROOT, "extension");
export const library = createRequire(join(EXTENSION, "package.json"));
