// Calls to the aggregator.

export class ApiError extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

export async function call(path, options) {
  const response = await fetch(path, options);
  if (!response.ok) {
    const body = await response.json().catch(() => ({}));
    throw new ApiError(response.status, body.error ?? response.statusText);
  }
  return response;
}

export const get = async (path) => (await call(path)).json();

export const runPath = (id) => `/api/runs/${encodeURIComponent(id)}`;
