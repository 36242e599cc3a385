const RATE_SECONDS = 300;

/** For each flow, the last reading of each node's counters, and the rates worked out so far. */
const flows = new Map();

/** Takes a new reading of a flow's counters, and returns its outcomes a second over the last five minutes. */
export function recordRates({ name, counters }) {
  if (!flows.has(name)) flows.set(name, { readings: new Map(), rates: [] });
  const record = flows.get(name);
  if (!counters) return record.rates;

  // Counters differ by node and start again with it, so only those with one `since` are compared.
  const last = record.readings.get(counters.since);
  const at = Date.now() / 1000;
  if (last && at - last.at < 1) return record.rates;
  record.readings.set(counters.since, { ...counters, at });
  if (last) {
    const of = (outcome) => (counters[outcome] - last[outcome]) / (at - last.at);
    const rates = { at, succeeded: of("succeeded"), retried: of("retried"), deadLettered: of("deadLettered") };
    record.rates = [...record.rates.filter((older) => at - older.at <= RATE_SECONDS), rates];
  }
  return record.rates;
}
