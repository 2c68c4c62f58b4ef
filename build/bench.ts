import { build } from 'esbuild';

// The measuring scripts are compiled too, because tsx would slow the yardsticks that they import.
await build({
  entryPoints: ['bench/main.ts', 'bench/calibrate.ts'],
  outdir: 'dist-bench',
  bundle: true,
  platform: 'node',
  format: 'esm',
  packages: 'external',
  external: ['pommel'],
  logLevel: 'warning',
});
