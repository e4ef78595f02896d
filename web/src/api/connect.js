// Calls the service by the Connect protocol, in JSON. This file is all that a browser client needs.

const TIMEOUT_MS = 15_000;
/** For slow work that a person can cancel. On a slow server, starting again would never end. */
const LONG_TIMEOUT_MS = 120_000;
const MAX_ATTEMPTS = 8;
const MAX_WAIT_MS = 10_000;
const END_OF_STREAM = 0b10;
/** After these, the same request may succeed. */
const TRANSIENT = ['unavailable', 'deadline_exceeded', 'resource_exhausted'];
// prettier-ignore
const CODES = [
  ...TRANSIENT, 'canceled', 'unknown', 'invalid_argument', 'not_found', 'already_exists',
  'permission_denied', 'failed_precondition', 'aborted', 'out_of_range', 'unimplemented',
  'internal', 'data_loss', 'unauthenticated',
];
/**
 * Connect's codes for a reply that has none of its own, such as a proxy's.
 * @type {Record<number, string>}
 */
const CODE_BY_HTTP_STATUS = {
  400: 'internal',
  401: 'unauthenticated',
  403: 'permission_denied',
  404: 'unimplemented',
  429: 'unavailable',
  502: 'unavailable',
  503: 'unavailable',
  504: 'unavailable',
};
const MALFORMED_CREDENTIAL = {
  code: 'unauthenticated',
  details: [{ debug: { reason: 'ERROR_REASON_BAD_CREDENTIALS' } }],
};

/**
 * @typedef {object} Detail
 * @property {string} [reason]
 * @property {Record<string, string>} [metadata]
 * @property {string} [retryDelay]
 * @property {{ field: string, description: string }[]} [fieldViolations]
 * @typedef {{ code: string, message?: string, details?: { debug?: Detail }[] }} Status
 */

/** A call that was refused, or that got no answer. */
export class CallError extends Error {
  /** @param {Status} status */
  constructor({ code, message, details = [] }) {
    super(message);
    /** @type {Detail} */
    const detail = Object.assign({}, ...details.map(({ debug }) => debug));
    this.code = code;
    this.reason = detail.reason?.replace('ERROR_REASON_', '') ?? '';
    this.faults = detail.fieldViolations ?? [];
    this.metadata = detail.metadata ?? {};
    this.retryAfterMs = parseFloat(detail.retryDelay ?? '0') * 1000;
    this.isTransient = TRANSIENT.includes(code);
    /** The person must be told, rather than be left waiting. */
    this.isLongWait = this.retryAfterMs > MAX_WAIT_MS;
    /** The network or a proxy failed, or the service asked for the call to be repeated. */
    this.isUnanswered = this.isTransient || !this.reason;
  }
}

/**
 * Whether `error` is a refusal for one of these reasons.
 * @param {unknown} error
 * @param {...string} reasons
 */
export const isRefusal = (error, ...reasons) =>
  error instanceof CallError && reasons.includes(error.reason);

let guestPass = '';

/** @param {string} pass The credential of the calls that name none. */
export const setGuestPass = (pass) => (guestPass = pass);

let clockOffsetMs = 0;

/** The time by the server's clock, which sets the deadlines. A device's own may be minutes out. */
export const serverNow = () => Date.now() + clockOffsetMs;

/** A random id. `crypto.randomUUID` would do, but is missing over plain http. */
export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/**
 * How long to wait after so many failures in a row. The jitter keeps a class from returning at once.
 * @param {number} failures
 * @param {CallError} error
 */
export const backoffMs = (failures, error) =>
  error.retryAfterMs + Math.min(250 * 2 ** failures, 4000) * (0.5 + Math.random() / 2);

/**
 * Makes a call, and repeats it while it may yet succeed. A write must carry a `requestId`, so that
 * it is done once.
 * @param {string} method Such as `GameService/RollDice`.
 * @param {object} request
 * @param {string} [token] Default: the guest pass. An empty one is not sent.
 * @param {AbortSignal} [cancel]
 * @returns {Promise<any>}
 */
export async function call(method, request, token = guestPass, cancel) {
  for (let failures = 0; ; failures++) {
    try {
      const signal = cancel
        ? AbortSignal.any([cancel, AbortSignal.timeout(LONG_TIMEOUT_MS)])
        : AbortSignal.timeout(TIMEOUT_MS);
      const reply = await post(method, 'application/json', JSON.stringify(request), token, signal);
      return await reply.json();
    } catch (cause) {
      cancel?.throwIfAborted();
      const error = asCallError(cause);
      if (!error.isTransient || error.isLongWait || failures + 1 === MAX_ATTEMPTS) throw error;
      await new Promise((resume) => setTimeout(resume, backoffMs(failures, error)));
    }
  }
}

/**
 * Yields a stream's messages. It returns if the server ended the stream well, and otherwise throws.
 * @param {string} method
 * @param {object} request
 * @param {string | undefined} token
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<any, void>}
 */
export async function* stream(method, request, token, signal) {
  const json = new TextEncoder().encode(JSON.stringify(request));
  const envelope = concat(new Uint8Array(5), json);
  new DataView(envelope.buffer).setUint32(1, json.length);
  try {
    const reply = await post(method, 'application/connect+json', envelope, token, signal);
    for await (const { flags, message } of envelopes(reply)) {
      if (!(flags & END_OF_STREAM)) yield message;
      else if (message.error) throw new CallError(message.error);
      else return;
    }
    throw new Error('The stream was cut off.');
  } catch (cause) {
    throw asCallError(cause);
  }
}

/**
 * Each message comes after a byte of flags and four bytes of length.
 * @param {Response} reply
 */
async function* envelopes(reply) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ (reply.body).getReader();
  let bytes = new Uint8Array();
  for (let chunk; !(chunk = await reader.read()).done;) {
    bytes = concat(bytes, chunk.value);
    while (bytes.length >= 5) {
      const end = 5 + new DataView(bytes.buffer, bytes.byteOffset).getUint32(1);
      if (bytes.length < end) break;
      const message = JSON.parse(new TextDecoder().decode(bytes.subarray(5, end)));
      yield { flags: bytes[0], message };
      bytes = bytes.subarray(end);
    }
  }
}

/**
 * @param {string} method
 * @param {string} contentType
 * @param {BodyInit} body
 * @param {string | undefined} token
 * @param {AbortSignal} signal
 */
async function post(method, contentType, body, token, signal) {
  // A header cannot hold the ellipsis with which a chat app ends a long link.
  if (/[^ -~]/.test(token ?? '')) throw new CallError(MALFORMED_CREDENTIAL);
  const headers = {
    'content-type': contentType,
    'connect-protocol-version': '1',
    'accept-language': document.documentElement.lang,
    ...(token && { authorization: `Bearer ${token}` }),
  };
  const reply = await fetch(`snakeladder.v1.${method}`, { method: 'POST', headers, body, signal });
  const date = reply.headers.get('date');
  // The header drops the fraction of a second, which is half of one on average.
  if (date) clockOffsetMs = Date.parse(date) + 500 - Date.now();
  if (reply.ok) return reply;
  const status = await reply.json().catch(() => undefined);
  if (CODES.includes(status?.code)) throw new CallError(status);
  const code = CODE_BY_HTTP_STATUS[reply.status] ?? 'unknown';
  throw new CallError({ code, message: `HTTP ${reply.status}` });
}

/**
 * A failure with no status from the service is one of the network.
 * @param {unknown} cause
 */
const asCallError = (cause) =>
  cause instanceof CallError ? cause : new CallError({ code: 'unavailable', message: `${cause}` });

/** @param {...Uint8Array} parts */
export function concat(...parts) {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  parts.reduce((offset, part) => (whole.set(part, offset), offset + part.length), 0);
  return whole;
}
