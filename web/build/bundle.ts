import type { BuildOptions } from "esbuild";

export const BUNDLE = {
  bundle: true,
  minify: true,
  target: "es2023",
  charset: "utf8",
  loader: { ".ftl": "text", ".py": "text", ".h": "text", ".txt": "text" },
} satisfies BuildOptions;
