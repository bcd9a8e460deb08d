// The two exchanges of Git's HTTP protocol that happen all day: listing refs, and fetching a few new commits. Made
// here, each is one request and no process. Everything else is left to the git program.
import { httpUrl } from '../remote/connection.ts';
import { send, type HttpRequest } from '../remote/http.ts';
import { gitLogin } from '../remote/login.ts';
import type { Remote } from '../remote/remote.ts';
import { parseRefs, type Refs } from './refs.ts';

const SERVICE = 'git-upload-pack';
const FLUSH = '0000';
const SIDE_BAND = 'side-band-64k';
const WANTED_CAPABILITIES = ['multi_ack_detailed', SIDE_BAND, 'thin-pack', 'ofs-delta', 'no-progress'];
const DEFAULT_REF = 'symref=HEAD:';
const PACK_BAND = 1;
// Some hosts serve this protocol only to a client that calls itself git.
const CLIENT = { 'user-agent': 'git/2.0 (windlass)' };

/** Where a repository turned out to be, after any redirects. */
export interface HttpEndpoint {
  url: string;
  /** It is on another host than its URL says, and gets no credentials. */
  isForeign: boolean;
  capabilities: string[];
}

export interface Advertisement {
  refs: Refs;
  /** The ref that HEAD stands for. */
  defaultRef?: string;
  endpoint?: HttpEndpoint;
}

export async function advertisementOverHttp(remote: Remote): Promise<Advertisement> {
  const { origin, pathname } = httpUrl(remote.url);
  const reply = await send(remote, {
    url: new URL(`${origin}${pathname.replace(/\/$/, '')}/info/refs?service=${SERVICE}`),
    headers: { ...CLIENT, 'accept-encoding': 'gzip', authorization: await gitLogin(remote) },
  });
  const lines = packetsOf(await reply.bytes())?.map(String);
  // A list that was cut short must not pass for one whose branches were deleted.
  if (!lines?.[0]?.startsWith(`# service=${SERVICE}`) || lines.length < 3 || lines.at(-1) !== '') {
    throw remote.unreadable('the host did not answer as a Git repository does');
  }
  const { url, isForeign = false } = reply.request;
  const capabilities = lines[2]?.split('\0')[1]?.trim().split(' ') ?? [];
  if (capabilities.includes('object-format=sha256')) throw remote.unreadable('SHA-256 repositories are not supported');
  return {
    refs: parseRefs(lines),
    defaultRef: capabilities.find((capability) => capability.startsWith(DEFAULT_REF))?.slice(DEFAULT_REF.length),
    endpoint: { url: url.origin + url.pathname.replace(/\/info\/refs$/, ''), isForeign, capabilities },
  };
}

/** A pack with what `want` has beyond `haves`, or undefined if the host does not give one. */
export async function packOverHttp(
  remote: Remote,
  { url, isForeign, capabilities }: HttpEndpoint,
  { want, haves }: { want: string; haves: string[] },
): Promise<Buffer | undefined> {
  if (!capabilities.includes(SIDE_BAND)) return undefined;
  const agreed = WANTED_CAPABILITIES.filter((capability) => capabilities.includes(capability));
  const offers = haves.map((id) => packet(`have ${id}`));
  const request: HttpRequest = {
    url: new URL(`${url}/${SERVICE}`),
    body: [packet(`want ${want} ${agreed.join(' ')}`), FLUSH, ...offers, packet('done')].join(''),
    headers: {
      ...CLIENT,
      'content-type': `application/x-${SERVICE}-request`,
      accept: `application/x-${SERVICE}-result`,
      authorization: isForeign ? undefined : await gitLogin(remote),
    },
    isForeign,
  };
  const packets = packetsOf(await (await send(remote, request)).bytes());
  const pieces = packets?.filter(([band]) => band === PACK_BAND).map((piece) => piece.subarray(1));
  return pieces?.length ? Buffer.concat(pieces) : undefined;
}

function packet(line: string): string {
  return `${(line.length + 5).toString(16).padStart(4, '0')}${line}\n`;
}

/** Each packet starts with its length as four hex digits. A flush reads as an empty one. */
function packetsOf(body: Buffer): Buffer[] | undefined {
  const packets: Buffer[] = [];
  for (let at = 0; at < body.length;) {
    const end = at + Math.max(Number(`0x${body.toString('latin1', at, at + 4)}`), 4);
    if (!(end <= body.length)) return undefined;
    packets.push(body.subarray(at + 4, end));
    at = end;
  }
  return packets;
}
