const swc = {
  jsc: {
    target: 'es2023',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true, decoratorMetadata: true },
  },
};

const typescript = {
  testMatch: ['**/*.test.ts'],
  modulePathIgnorePatterns: ['/dist/'],
  extensionsToTreatAsEsm: ['.ts'],
  setupFilesAfterEnv: ['<rootDir>/test/support/retries.ts'],
  transform: { '\\.ts$': ['@swc/jest', swc] },
};

export default {
  testTimeout: 120_000,
  // Jest would leave a core idle, though these tests often wait for servers.
  maxWorkers: '100%',
  // A worker keeps the modules of every file that it has run.
  workerIdleMemoryLimit: '1GB',
  projects: [
    {
      ...typescript,
      displayName: 'unit',
      roots: ['<rootDir>/apps', '<rootDir>/packages', '<rootDir>/test/chart', '<rootDir>/test/kube'],
      globalSetup: '<rootDir>/test/support/find-programs.ts',
    },
    {
      ...typescript,
      displayName: 'end-to-end',
      roots: ['<rootDir>/test'],
      testPathIgnorePatterns: [
        '/node_modules/',
        '<rootDir>/test/chart/',
        '<rootDir>/test/kube/',
        '<rootDir>/test/faults/',
      ],
      globalSetup: '<rootDir>/test/support/start-shared.ts',
      globalTeardown: '<rootDir>/test/support/stop-shared.ts',
    },
    {
      ...typescript,
      displayName: 'faults',
      roots: ['<rootDir>/test/faults'],
      globalSetup: '<rootDir>/test/support/find-programs.ts',
    },
  ],
};
