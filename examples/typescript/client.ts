// What every caller needs: a client, and calls that are retried. It calls with `fetch`, so all but
// its use of `process` also runs in a browser or a serverless function.

import { Code, ConnectError, createClient } from '@connectrpc/connect';
import { createConnectTransport, createGrpcWebTransport } from '@connectrpc/connect-web';

import { GameService } from './gen/snakeladder/v1/game_service_pb.js';

export const BETWEEN_TRIES_MS = 500;

// After any other code, the same call would get the same answer.
export const MAY_PASS = [Code.Unavailable, Code.DeadlineExceeded, Code.Canceled, Code.ResourceExhausted];

const { SNAKELADDER_SERVER: server = '127.0.0.1:50051', SNAKELADDER_KEY: key } = process.env;
const transport = process.argv.includes('--grpc-web')
  ? createGrpcWebTransport
  : createConnectTransport;
export const games = createClient(GameService, transport({ baseUrl: `http://${server}` }));
export const headers = new Headers(key ? { authorization: `Bearer ${key}` } : {});
export const unary = { headers, timeoutMs: 10_000 };

export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Calls until the service gives an answer or a refusal. */
export async function retry<T>(name: string, call: () => Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await call();
    } catch (thrown) {
      const { code, cause } = ConnectError.from(thrown);
      // `fetch` reports a broken connection as a TypeError, which gets the code Unknown.
      if (!MAY_PASS.includes(code) && !(cause instanceof TypeError)) throw thrown;
      console.error(`${name}: ${Code[code]}; trying again`);
      await sleep(BETWEEN_TRIES_MS);
    }
  }
}
