export { checkReturn } from './back/check-return.ts';
export { checkTakeover } from './check/check-takeover.ts';
export { disagreementOn, type Opinion } from './disagreement.ts';
export type { Container, Inventory, ReadSecret, ReadSetting } from './inventory.ts';
export { SECRETS_BY_NAME } from './secret-names.ts';
