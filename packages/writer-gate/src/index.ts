export { WRITER_GATE } from './provider.ts';
export { WriterGate } from './writer-gate.ts';
