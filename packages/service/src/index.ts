export { ChosenLabels } from './chosen-labels.ts';
export { Log } from './log.ts';
export { Metrics, type Sample } from './metrics.ts';
export { InvalidConfiguration, param } from './params.ts';
export { runService } from './run-service.ts';
export { Runtime } from './runtime.ts';
export { Series } from './series.ts';
