// What the API says of a run's columns.

export const isInput = ({ option }) => option === "keep-columns";

/** Whether a run fills a column. */
export const fills = (run, { option, needs = [] }) => [option, ...needs].every((name) => !name || (run.settings[name] ?? "false") !== "false");
