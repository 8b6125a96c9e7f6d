// Calls to the aggregator. Paths are relative, as a proxy may serve the page under a prefix.

const PATIENCE_MILLIS = 15000;

export class ApiError extends Error {
  /** The status is 0 if there was no answer. */
  constructor(status, message) {
    super(message);
    this.status = status;
    this.isOutage = status === 0 || status >= 502;
    this.willPass = this.isOutage || status === 429;
  }
}

const silence = () => new ApiError(0, "The aggregator does not answer.");
export const stopped = () => new ApiError(0, "The upload was stopped.");
const failure = (status, body) => new ApiError(status, body.startsWith("{") ? JSON.parse(body).error : status === 414 ? "That text is too long for the server." : `The server answered with status ${status}.`);

/** Resolves to what `read` makes of a good answer. */
async function call(path, request, read) {
  try {
    const response = await fetch(path, request);
    if (!response.ok) throw failure(response.status, await response.text());
    return await read(response);
  } catch (error) {
    throw error instanceof ApiError ? error : silence();
  }
}

const json = (response) => response.json();

export const get = (path, signal) => call(path, { signal: AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MILLIS)]) }, json);

export const getText = (path) => call(path, {}, (response) => response.text());

/** Resolves once a download has begun well, and drops it. */
export const probe = (path) => call(path, {}, (response) => response.body.cancel());

export const send = (method, path) => call(path, { method }, (response) => response.text());

export const post = (path, body, signal) => call(path, { method: "POST", body, signal }, json);

export const runPath = (id) => `api/runs/${id}`;

/** For a route that reads all rows, and says a line at a time how far it is. */
export const scan = (path, { signal, onProgress }) =>
  call(`${path}${path.includes("?") ? "&" : "?"}progress`, { signal }, async (response) => {
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let [rest, result] = [""];
    for (let piece; !(piece = await reader.read()).done; ) {
      const lines = (rest + piece.value).split("\n");
      rest = lines.pop();
      for (const line of lines.map((text) => JSON.parse(text))) {
        if (line.result) result = line.result;
        else onProgress(line.done / Math.max(1, line.total));
      }
    }
    if (!result) throw silence();
    return result;
  });

/** So many of the rows that a query chooses, from an index on or back. Each request takes only a moment. */
export async function findRows(run, query, { from, backward = false, limit }, { signal, onProgress }) {
  const rows = [];
  for (let next = from; next != null && rows.length < limit; ) {
    if (next !== from) onProgress(Math.min(1, backward ? 1 - next / from : (next - from) / Math.max(1, run.total - from)));
    const page = await get(`${runPath(run.id)}/page?${new URLSearchParams([...query, ["from", next], ["backward", backward], ["limit", limit - rows.length]])}`, signal);
    rows.push(...page.rows);
    next = page.next;
  }
  return rows;
}

/** Resolves to the answer. Unlike fetch, a request object reports an upload's progress. */
export function upload(path, files, others, { signal, onProgress }) {
  const body = new FormData();
  others.forEach((file) => body.append("against", file));
  files.forEach((file) => body.append("file", file));
  const request = new XMLHttpRequest();
  request.upload.onprogress = (event) => onProgress(event.loaded / event.total);
  if (signal.aborted) throw stopped();
  request.open("POST", path);
  request.send(body);
  signal.onabort = () => request.abort();
  return new Promise((resolve, reject) => {
    request.onerror = () => reject(new ApiError(0, "The upload broke off."));
    request.onabort = () => reject(stopped());
    request.onload = () => (request.status === 202 ? resolve(JSON.parse(request.response)) : reject(failure(request.status, request.response)));
  });
}
