// What the form calls each option. The services' messages name options as on a command line.

import { title } from "./format.js";

const LABELS = {
  name: "Name of the run",
  bp: "Belief propagation",
  sat: "Search after BP",
  "bp-fraction": "Fraction of fractional BP",
  "bp-schedule": "Order of BP's updates",
  "bp-start": "BP starts from",
  "max-iterations": "Most iterations",
  "time-limit": "Time for a puzzle",
  "early-stop": "Stop BP at a solution",
  count: "Count solutions up to",
  minimal: "Check minimality",
  canonical: "Give canonical forms",
  duplicates: "Find duplicates",
  against: "Look for leaks from these files",
  rate: "Rate the difficulty",
  explain: "Explain and fix",
  candidates: "List the candidates",
  "answer-column": "Grade the answers in",
  kind: "Kind of puzzle",
  box: "Shape of a box",
  column: "Column of the puzzle",
  "solution-column": "Column of the solution",
  ignore: "Ignore the fields",
  "keep-columns": "Keep the files' columns",
  "keep-originals": "Keep the original records",
};

const OPTION = /(?<![\w'-])--([a-z]+(?:-[a-z]+)*)/g;

/** The names of the options that the form has. */
const known = new Set(Object.keys(LABELS));

export const learnOptions = (names) => names.forEach((name) => known.add(name));

export const labelOf = (name) => LABELS[name] ?? title(name);

export const inLabels = (message) => message.replace(OPTION, (flag, name) => (known.has(name) ? `“${labelOf(name)}”` : flag));

/** The form's options that a message names. */
export const optionsIn = (message) => [...new Set([...message.matchAll(OPTION)].map(([, name]) => name))].filter((name) => known.has(name));
