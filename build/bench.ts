import { build } from 'esbuild';

// These scripts are compiled too, because tsx would slow the yardsticks and the duels that they import.
await build({
  entryPoints: { main: 'bench/main.ts', calibrate: 'bench/calibrate.ts', train: 'train/main.ts' },
  outdir: 'dist-bench',
  bundle: true,
  platform: 'node',
  format: 'esm',
  packages: 'external',
  external: ['pommel'],
  logLevel: 'warning',
});
