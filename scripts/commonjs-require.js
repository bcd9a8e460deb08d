/** The first line of an ES module bundle, for the CommonJS packages in it. */
export const COMMONJS_REQUIRE =
  "import { createRequire as createBundleRequire } from 'node:module'; const require = createBundleRequire(import.meta.url);";
