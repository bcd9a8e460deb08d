export { GenerationFailed } from './failures.ts';
export { generateApplications } from './generate.ts';
export type { Exchange } from './http/exchange.ts';
export { Interests } from './interests.ts';
export type { Surroundings } from './run.ts';
export { SetStore, type SetRef } from './set-store.ts';
export { generatorSettings, type GeneratorSettings } from './settings.ts';
export { writeRules, type WriteRules } from './write-rules.ts';
