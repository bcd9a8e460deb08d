export { apiUrl, BASE_PATH, path, type Query } from './address.ts';
export { ApiError } from './api-error.ts';
export { useDisconnected } from './connection.ts';
export { followStream, readStream } from './stream.ts';
export { api } from './request.ts';
export { type Action, useAction } from './use-action.ts';
export { type Loadable, queryClient, useApi } from './use-api.ts';
export { useCanI } from './use-can-i.ts';
export { useLive, useStream } from './use-stream.ts';
