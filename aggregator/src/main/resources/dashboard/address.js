// The part of the address after "#", which holds all that a reload should keep.

import { useEffect, useState } from "./hooks.js";

/** What chooses a run's rows and their columns, here and in the API alike. */
const CHOICE = ["verdict", "wrong", "only", "find", "columns"];

function read() {
  const [path, ...query] = location.hash.slice(1).split("?");
  return { path, query: new URLSearchParams(query.join("?")) };
}

export function useAddress() {
  const [address, setAddress] = useState(read);
  useEffect(() => {
    addEventListener("hashchange", () => setAddress(read()));
    setAddress(read());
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
  const now = read();
  if (now.path.replace(/^$/, "/") !== path) return;
  history.replaceState(null, "", href(path, now.query, changes));
  dispatchEvent(new Event("hashchange"));
}

export const choiceOf = (query) => new URLSearchParams([...query].filter(([name]) => CHOICE.includes(name)));

/** The rows in which all conditions hold. */
export const rowsHref = (run, ...conditions) => href(`/runs/${run.id}/results`, "", { only: conditions });
