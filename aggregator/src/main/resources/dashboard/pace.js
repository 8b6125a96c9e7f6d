// How fast a run goes: lately while it runs, and on average once it is over.

const WINDOW_SECONDS = 10;
const readings = new Map();

/** `left` is in seconds, and null where there is no telling. */
export function pace(run) {
  const average = run.seconds > 0 ? run.stored / run.seconds : 0;
  if (run.state !== "running") {
    readings.delete(run.id);
    return { perSecond: average, left: null };
  }
  const recent = [...new Set(readings.get(run.id)).add(run)].filter((reading) => reading.seconds > run.seconds - WINDOW_SECONDS);
  readings.set(run.id, recent);
  const span = run.seconds - recent[0].seconds;
  const perSecond = span > 1 ? (run.stored - recent[0].stored) / span : average;
  return { perSecond, left: run.closed && perSecond > 0 ? (run.total - run.stored) / perSecond : null };
}
