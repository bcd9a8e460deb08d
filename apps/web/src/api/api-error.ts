import type { STATUS_CODES, StatusCode } from '@windlass/model';

/** The codes that the UI tells apart. The others are shown by their message alone. */
const CODES = {
  InvalidArgument: 3,
  NotFound: 5,
  AlreadyExists: 6,
  PermissionDenied: 7,
  ResourceExhausted: 8,
  FailedPrecondition: 9,
  Aborted: 10,
  Unimplemented: 12,
  Unavailable: 14,
  Unauthenticated: 16,
} satisfies Partial<typeof STATUS_CODES>;

export class ApiError extends Error {
  constructor(
    /** `Disconnected` if api-server did not answer at all. */
    readonly code: StatusCode | 'Disconnected',
    message: string,
  ) {
    super(message);
  }

  static ofCode(number: number | undefined, message: string): ApiError {
    const name = Object.entries(CODES).find(([, value]) => value === number)?.[0];
    return new ApiError((name ?? 'Unknown') as StatusCode, message);
  }

  static from(error: unknown): ApiError {
    if (error instanceof ApiError) return error;
    return new ApiError('Unknown', error instanceof Error ? error.message : String(error));
  }

  static disconnected(): ApiError {
    return new ApiError('Disconnected', 'The server cannot be reached.');
  }

  /** Whether asking again, unchanged, may work. */
  get isTransient(): boolean {
    return this.code === 'Disconnected' || this.code === 'Unavailable';
  }
}
