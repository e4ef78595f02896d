// The real binary, on a free port and a store of its own.

import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

export const BINARY =
  process.env.SNAKELADDER ?? join(import.meta.dirname, '../../target/debug/snakeladder');

export class Server {
  folder = mkdtempSync(join(tmpdir(), 'snakeladder-page-'));
  port = 0;
  log = '';

  /** Starts it, or starts it again on the same port and store. */
  async start(flags = this.flags) {
    this.flags = flags;
    const listen = ['--listen', `127.0.0.1:${this.port}`];
    this.process = spawn(BINARY, ['serve', ...listen, ...flags], { cwd: this.folder });
    await new Promise((resolve, reject) => {
      this.process.on('error', reject);
      this.process.on('exit', () => reject(new Error(`The server stopped:\n${this.log}`)));
      for (const input of [this.process.stdout, this.process.stderr]) {
        createInterface({ input }).on('line', (line) => {
          this.log += `${line}\n`;
          const port = line.match(/listening.*127\.0\.0\.1:(\d+)/)?.[1];
          if (port) resolve((this.port = Number(port)));
        });
      }
    });
    return this;
  }

  get url() {
    return `http://127.0.0.1:${this.port}/`;
  }

  get lanUrl() {
    return `http://classroom.test:${this.port}/`;
  }

  async kill() {
    if (this.process?.kill('SIGKILL')) await once(this.process, 'exit');
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }

  async call(method, request, token) {
    const reply = await fetch(`${this.url}snakeladder.v1.GameService/${method}`, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: JSON.stringify(request),
    });
    if (!reply.ok) throw new Error(`${method}: ${await reply.text()}`);
    return reply.json();
  }

  /** The replies of a stream that ends by itself. Each comes after a flag and its length. */
  async stream(method, request) {
    const json = Buffer.from(JSON.stringify(request));
    const body = Buffer.concat([Buffer.alloc(5), json]);
    body.writeUInt32BE(json.length, 1);
    const url = `${this.url}snakeladder.v1.GameService/${method}`;
    const headers = { 'content-type': 'application/connect+json' };
    let rest = Buffer.from(
      await (await fetch(url, { method: 'POST', headers, body })).arrayBuffer(),
    );
    const replies = [];
    for (let end; rest[0] === 0; rest = rest.subarray(end)) {
      end = 5 + rest.readUInt32BE(1);
      replies.push(JSON.parse(rest.subarray(5, end)));
    }
    return replies;
  }

  /** Creates a game, whose players have their names as ids, and gives ways to get at it. */
  async game(settings, names, key) {
    const players = names.map((playerId) => ({ playerId }));
    const requestId = randomBytes(16).toString('hex');
    const created = await this.call('CreateGame', { settings, players, requestId }, key);
    const gameId = created.game.uid;
    const host = key ?? created.hostToken;
    const call = (method, fields) => this.call(method, { gameId, ...fields }, host);
    const link = (fields) => `${this.lanUrl}#${new URLSearchParams({ game: gameId, ...fields })}`;
    const issue = async (kind) =>
      (await call('IssueGameToken', { access: `ACCESS_${kind.toUpperCase()}` })).token;
    return {
      id: gameId,
      call,
      link: async (kind) => link({ [kind]: await issue(kind) }),
      seat: (player) => link({ seat: created.seatTokens[player], player }),
      entries: (afterSequence) =>
        this.stream('StreamEvents', { gameId, afterSequence, untilLatest: true, withUpdate: true }),
      events: async (kind) =>
        (await call('ExportGame')).record.events.flatMap((event) => event[kind] ?? []),
    };
  }
}
