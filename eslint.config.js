import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import tseslint from 'typescript-eslint';

const RULES = [
  'actions',
  'application-sets',
  'delivery',
  'diff',
  'go-syntax',
  'health',
  'manifest',
  'migration',
  'model',
  'notification-rules',
  'placement',
  'plan',
  'plugins',
  'policy',
  'scripts',
  'sync',
  'templates',
];
const TESTS = ['**/*.test.ts', '**/testing/**', 'test/**'];

const insidePackage = { regex: '^(\\.\\./)+.*/src/', message: 'Import another package by its name.' };
const anApp = {
  group: [
    'api-server',
    'app-controller',
    'appset-controller',
    'cli',
    'cmp-sidecar',
    'notifications',
    'repo-server',
  ].map((name) => `@windlass/${name}`),
  message: 'Nothing imports an app: move the code into a package.',
};
const theSandbox = { group: ['@windlass/sandbox'], message: 'Only the command line and tests start local servers.' };
const anAdapter = {
  group: ['@windlass/*', ...RULES.map((name) => `!@windlass/${name}`)],
  message: 'Imports run from apps to adapters to rules, never back.',
};
const inputOutput = {
  regex: '^(node:(child_process|dns|fs|http|http2|https|net|tls)|@nestjs|ioredis|nats|prom-client)(/|$)',
  message: 'Rules do no I/O: take the data as an argument.',
};
const serverCode = {
  group: ['@windlass/*', '!@windlass/manifest'],
  allowTypeImports: true,
  allowImportNames: ['ANNOTATIONS', 'IN_CLUSTER', 'isAutomated', 'messageOf', 'revisionsOf', 'sourcesOf'],
  message: 'The browser takes from the packages only types, and the values that need no zod.',
};
const forbid = (files, ...patterns) => ({
  files,
  ignores: TESTS,
  rules: { 'no-restricted-imports': ['error', { patterns: [insidePackage, anApp, ...patterns] }] },
});

export default defineConfig(
  globalIgnores(['**/dist/', '.windlass/']),
  js.configs.recommended,
  {
    files: ['**/*.js'],
    languageOptions: { globals: { console: 'readonly', process: 'readonly', URL: 'readonly' } },
  },
  { files: ['**/*.{ts,tsx}'], extends: [tseslint.configs.recommended] },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [tseslint.configs.strictTypeChecked, tseslint.configs.stylisticTypeChecked],
    // One program for the whole workspace: one for each package would not fit in memory.
    languageOptions: { parserOptions: { project: './tsconfig.json', tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      // Kubernetes and Go treat an empty string as unset, so `||` is often what is meant.
      '@typescript-eslint/prefer-nullish-coalescing': ['error', { ignorePrimitives: { string: true, boolean: true } }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  { files: ['**/*.{ts,tsx}'], rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] } },
  {
    files: ['apps/web/src/**/*.{ts,tsx}'],
    ignores: TESTS,
    plugins: { 'react-hooks': reactHooks },
    languageOptions: { parserOptions: { project: './apps/web/tsconfig.json' } },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      'no-restricted-syntax': [
        'error',
        { selector: 'JSXAttribute[name.name="dangerouslySetInnerHTML"]', message: 'Data is shown as text.' },
      ],
    },
  },
  forbid(['apps/**', 'packages/**'], theSandbox),
  forbid(['apps/web/**'], serverCode),
  forbid(['apps/cli/**', 'packages/sandbox/**']),
  forbid(
    RULES.map((name) => `packages/${name}/**`),
    anAdapter,
    inputOutput,
  ),
);
