import type { z } from 'zod';

export interface RequestContract<Input extends z.ZodType = z.ZodType, Output extends z.ZodType = z.ZodType> {
  /** `windlass.internal.<area>.<verb>`. The area decides which logins may call and serve it. */
  readonly subject: string;
  readonly input: Input;
  readonly output: Output;
  readonly deadlineMs: number;
  /** Whether the caller names who answers. The address becomes the token before the verb. */
  readonly addressed?: boolean;
  /** Whether carrying it out twice is harmless. It is then sent again while its responder is silent. */
  readonly repeatable?: boolean;
}

export interface NoticeContract<Payload extends z.ZodType = z.ZodType> {
  readonly subject: string;
  readonly payload: Payload;
}

export type InputOf<Contract extends RequestContract> = z.output<Contract['input']>;
export type OutputOf<Contract extends RequestContract> = z.output<Contract['output']>;
export type PayloadOf<Notice extends NoticeContract> = z.output<Notice['payload']>;

/** A request that one replica answers. */
export function defineRequest<Input extends z.ZodType, Output extends z.ZodType>(
  contract: RequestContract<Input, Output>,
): RequestContract<Input, Output> {
  return contract;
}

/** A hint to every replica that listens. It may be lost, so nothing may depend on it alone. */
export function defineNotice<Payload extends z.ZodType>(notice: NoticeContract<Payload>): NoticeContract<Payload> {
  return notice;
}
