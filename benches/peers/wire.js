// HTTP and WebSockets. The peers' own clients keep a copy of the game, and would take CPU time
// from the server that they share a machine with.

const http = require('node:http');
const { WebSocket } = require('ws');

const agent = new http.Agent({ keepAlive: true });

/**
 * @param {string} url
 * @param {object} body
 * @returns {Promise<Record<string, string>>}
 */
function post(url, body) {
  return new Promise((resolve, reject) => {
    const options = { method: 'POST', agent, headers: { 'content-type': 'application/json' } };
    const request = http.request(url, options, (reply) => {
      let text = '';
      reply.on('data', (part) => (text += part)).on('error', reject);
      reply.on('end', () => {
        if (reply.statusCode === 200) resolve(JSON.parse(text));
        else reject(new Error(`${url}: ${text}`));
      });
    });
    request.on('error', reject).end(JSON.stringify(body));
  });
}

/** @param {string} url */
function dial(url) {
  return new WebSocket(url, { perMessageDeflate: false });
}

/**
 * @param {WebSocket[]} sockets
 * @param {string} event
 * @returns {Promise<unknown[]>} what came with the event on each socket
 */
function onAll(sockets, event) {
  return Promise.all(sockets.map((socket) => new Promise((heard) => socket.once(event, heard))));
}

/** Closes idle connections before the server does, which could fail the next request. */
function hangUp() {
  agent.destroy();
}

module.exports = { dial, hangUp, onAll, post };
