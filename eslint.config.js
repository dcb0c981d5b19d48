import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';

export default defineConfig(
  globalIgnores(['dist/', 'target/']),
  js.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  {
    files: ['executor-wasm/site/**'],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ['executor-wasm/site/service-worker.js'],
    languageOptions: { sourceType: 'script', globals: { ...globals.serviceworker, __RELEASE__: 'readonly' } },
  },
  {
    files: ['executor-wasm/site/early.js'],
    languageOptions: { sourceType: 'script', globals: { __OPENING__: 'readonly' } },
  },
  {
    // These run in Node.js and hand some of their functions to a page.
    files: ['executor-wasm/bench/**', 'executor-wasm/tests/**'],
    languageOptions: { globals: { ...globals.nodeBuiltin, ...globals.browser, probe: 'readonly' } },
  },
);
