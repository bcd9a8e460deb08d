// Loaded when the first message is sent, since it is large and many installations send none.
export { EnvHttpProxyAgent, request } from 'undici';
