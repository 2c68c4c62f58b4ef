import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The examples import the package by name, as a user's files do.
  resolve: { alias: [{ find: /^pommel$/, replacement: `${import.meta.dirname}/library/index.ts` }] },
  test: {
    include: ['**/*.test.ts'],
    exclude: ['node_modules', 'dist'],
    // Tests hold no global state, and sharing modules between files halves the run.
    isolate: false,
    // Tests of heavy arithmetic import the build, which runs several times as fast when Node loads it itself.
    server: { deps: { external: [/\/dist\/[^/]+\.js$/] } },
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
