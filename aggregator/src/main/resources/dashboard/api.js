// Calls to the aggregator. Paths are relative, as a proxy may serve the page under a prefix.

const PATIENCE_MILLIS = 10000;

export class ApiError extends Error {
  /** The status is 0 if there was no answer. */
  constructor(status, message) {
    super(message);
    this.status = status;
    this.isOutage = status === 0 || status >= 500;
  }
}

async function text(path, method = "GET") {
  let response, body;
  try {
    response = await fetch(path, { method, signal: method === "GET" ? AbortSignal.timeout(PATIENCE_MILLIS) : null });
    body = await response.text();
  } catch {
    throw new ApiError(0, "The aggregator does not answer.");
  }
  if (!response.ok) throw failure(response.status, body);
  return body;
}

const failure = (status, body) => new ApiError(status, body.startsWith("{") ? JSON.parse(body).error : `status ${status}`);

export const get = async (path) => JSON.parse(await text(path));

export const send = (method, path) => text(path, method);

export const runPath = (id) => `api/runs/${id}`;

/** The columns that a run's options add: those of its analyses, and the input's own. */
export async function answers(run) {
  const columns = await get(`${runPath(run.id)}/columns`);
  return columns.filter(({ option }) => (run.settings[option] ?? "false") !== "false");
}

/** An input's long id would be rounded as a number, so it stays the text that it came as. */
const exactly = (key, value, context) => (Number.isInteger(value) && !Number.isSafeInteger(value) && context ? context.source : value);

export async function results(id, query) {
  const lines = await text(`${runPath(id)}/results?${new URLSearchParams({ ...query, format: "jsonl" })}`);
  return lines.split("\n").filter(Boolean).map((line) => JSON.parse(line, exactly));
}

/** Resolves to the new run's id. Unlike fetch, a request object reports an upload's progress. */
export function upload(files, others, query, onProgress) {
  const body = new FormData();
  others.forEach((file) => body.append("against", file));
  files.forEach((file) => body.append("file", file));
  const request = new XMLHttpRequest();
  request.upload.onprogress = (event) => onProgress(event.loaded / event.total);
  request.open("POST", `api/runs?${query}`);
  request.send(body);
  return new Promise((resolve, reject) => {
    request.onerror = () => reject(new ApiError(0, "The upload broke off."));
    request.onload = () =>
      request.status === 202 ? resolve(JSON.parse(request.response).id) : reject(failure(request.status, request.response));
  });
}

/** Wraps a step so that it runs only when its key has changed since it last succeeded. */
export function whenChanged(step) {
  let done;
  return async (key, ...values) => {
    if (key !== done) await step(...values);
    done = key;
  };
}
