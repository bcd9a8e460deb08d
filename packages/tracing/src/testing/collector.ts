import { once } from 'node:events';
import { createServer } from 'node:http2';
import { buffer } from 'node:stream/consumers';
import { BinaryReader, WireType } from '@bufbuild/protobuf/wire';

/** An OTLP receiver on the loopback. It answers with the gRPC status in `status`, and keeps what it accepted. */
export async function startCollector() {
  const collector = { status: 0, spans: [], requests: [] };
  const server = createServer((request, response) => {
    const accept = (body) => {
      collector.requests.push({ headers: request.headers, body });
      if (collector.status === 0) collector.spans.push(...spansIn(body.subarray(5, 5 + body.readUInt32BE(1))));
      response.addTrailers({ 'grpc-status': collector.status });
      response.writeHead(200, { 'content-type': 'application/grpc' }).end(Buffer.alloc(5));
    };
    buffer(request).then(accept, () => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(collector, { address: `127.0.0.1:${server.address().port}`, stop: () => void server.close() });
}

/** The numbers are those of the fields in OpenTelemetry's trace.proto. */
function spansIn(request) {
  return fieldsOf(request)[1].flatMap((resourceSpans) => {
    const { 1: resources, 2: scopes } = fieldsOf(resourceSpans);
    const resource = attributesOf(fieldsOf(resources[0])[1]);
    return scopes.flatMap((scope) => fieldsOf(scope)[2]).map((span) => ({ ...spanOf(fieldsOf(span)), resource }));
  });
}

function spanOf(fields) {
  const [traceId, spanId, parentId] = [1, 2, 4].map((number) => fields[number]?.[0].toString('hex'));
  const [startedAt, endedAt] = [7, 8].map((number) => Number(fields[number][0].readBigUInt64LE()) / 1e6);
  const failure = fieldsOf(fields[15][0])[2]?.[0].toString();
  const [name, attributes] = [fields[5][0].toString(), attributesOf(fields[9])];
  return { traceId, spanId, parentId, name, startedAt, endedAt, failure, attributes };
}

function attributesOf(pairs = []) {
  const valueOf = ({ 1: text, 3: integer }) => text?.[0].toString() ?? integer?.[0];
  return Object.fromEntries(pairs.map(fieldsOf).map(({ 1: key, 2: value }) => [key[0], valueOf(fieldsOf(value[0]))]));
}

function fieldsOf(message) {
  const [reader, fields] = [new BinaryReader(message), {}];
  const readers = {
    [WireType.Varint]: () => reader.uint32(),
    [WireType.LengthDelimited]: () => Buffer.from(reader.bytes()),
  };
  while (reader.pos < reader.len) {
    const [number, type] = reader.tag();
    (fields[number] ??= []).push(readers[type]?.() ?? Buffer.from(reader.skip(type)));
  }
  return fields;
}
