// Numbers and times as people read them.

export const count = (number) => Math.round(number).toLocaleString("en-US");

export const counted = (number, thing) => `${count(number)} ${thing}${number === 1 ? "" : "s"}`;

/** With one decimal, or as many as it takes not to round a part to all or none. */
export function percent(part, whole = 1) {
  if (!(whole > 0)) return "–";
  for (let decimals = 1; ; decimals++) {
    const text = ((100 * part) / whole).toFixed(decimals);
    if (part <= 0 || part >= whole || Number(text) % 100 !== 0 || decimals > 12) return `${text}%`;
  }
}

export const interval = ({ low, high }) => `${percent(low)} to ${percent(high)}`;

export const title = (name) => (name[0].toUpperCase() + name.slice(1)).replace(/[_-]/g, " ").replace(/^(Bp|Sat)\b/, (short) => short.toUpperCase());

/** A message of the services as a sentence. One that starts with a name, such as r1c2, keeps its case. */
export const sentence = (message) => `${message.replace(/^[a-z](?=[a-z]* )/, (first) => first.toUpperCase())}.`;

export const sum = (counts) => Object.values(counts).reduce((a, b) => a + b, 0);

export function duration(seconds) {
  if (seconds > 0 && seconds < 1e-3) return `${Number((1e6 * seconds).toPrecision(3))} µs`;
  if (seconds < 1) return `${Number((1000 * seconds).toPrecision(3))} ms`;
  if (seconds < 60) return `${seconds.toFixed(1)} s`;
  if (seconds < 3600) return `${Math.floor(seconds / 60)} min ${Math.floor(seconds % 60)} s`;
  return `${Math.floor(seconds / 3600)} h ${Math.floor((seconds % 3600) / 60)} min`;
}

export const rate = (perSecond) => `${perSecond > 0 && perSecond < 10 ? perSecond.toFixed(1) : count(perSecond)}/s`;

export const when = (time) => new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

export const nameOf = (run) => run.name.trim() || run.id;

export const size = (bytes) => (bytes < 1000 ? `${bytes} B` : bytes < 1e6 ? `${count(bytes / 1e3)} kB` : `${count(bytes / 1e6)} MB`);

/** With a space for each character that would change the direction of the text after it. */
export const printable = (text) => text.replace(/[\u202a-\u202e\u2066-\u2069]/g, " ");
