// The part of the address after "#", which holds all that a reload should keep.

import { useEffect, useState } from "./hooks.js";

/** What chooses a run's rows, here and in the API alike. */
const FILTERS = ["verdict", "wrong", "only", "find", "left-out", "unfinished"];

export function currentAddress() {
  const [path, ...query] = location.hash.slice(1).split("?");
  return { path: path || "/", query: new URLSearchParams(query.join("?")) };
}

export function useAddress() {
  const [address, setAddress] = useState(currentAddress);
  useEffect(() => {
    addEventListener("hashchange", () => setAddress(currentAddress()));
    setAddress(currentAddress());
  }, []);
  return address;
}

/** A query with other values. A list gives a name several, and an empty value none. */
export function changed(query, changes) {
  const next = new URLSearchParams(query);
  for (const [name, values] of Object.entries(changes)) {
    next.delete(name);
    [values].flat().forEach((value) => value != null && value !== false && value !== "" && next.append(name, value));
  }
  return next;
}

export const href = (path, query = "", changes = {}) => `#${path}?${changed(query, changes)}`.replace(/\?$/, "");

/** Changes the query of a path, without a step in the history, unless the page has moved on. */
export function amend(path, changes) {
  const now = currentAddress();
  if (now.path !== path) return;
  history.replaceState(history.state, "", href(path, now.query, changes));
  dispatchEvent(new Event("hashchange"));
}

export const filtersOf = (query) => new URLSearchParams([...query].filter(([name]) => FILTERS.includes(name)));

/** One value of a condition. Without quotes, a comma would make it a list. */
export const quoted = (value) => (value.includes(",") ? `"${value.replaceAll('"', '""')}"` : value);

export const resultsHref = (run, filters) => href(`/runs/${run.id}/results`, "", filters);

/** The rows in which all conditions hold. */
export const rowsHref = (run, ...conditions) => resultsHref(run, { only: conditions });
