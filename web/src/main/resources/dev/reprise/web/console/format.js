const UNITS = [["d", 86_400_000], ["h", 3_600_000], ["min", 60_000], ["s", 1000]];
const CLOCK = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });

/** A figure that could not be read is a dash, never a zero. */
export const number = (value) => value?.toLocaleString() ?? "–";

export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

export const rate = (value) => value?.toLocaleString(undefined, { maximumFractionDigits: value < 10 ? 1 : 0 }) ?? "–";

export const capitalized = (word) => word.charAt(0).toUpperCase() + word.slice(1);

export const clockTime = (instant) => CLOCK.format(new Date(instant));

/** The largest `parts` units of a duration, such as "1 h 5 min". */
export function duration(millis, parts = 2) {
  const first = UNITS.findIndex(([, length]) => millis >= length);
  if (first < 0) return `${Math.max(0, Math.round(millis))} ms`;
  let rest = millis;
  return UNITS.slice(first, first + parts)
    .map(([unit, length]) => {
      const amount = Math.floor(rest / length);
      rest %= length;
      return amount && `${amount} ${unit}`;
    })
    .filter(Boolean)
    .join(" ");
}

export function fromNow(instant) {
  const millis = Date.parse(instant) - Date.now();
  if (Math.abs(millis) < 1000) return "now";
  return millis < 0 ? `${duration(-millis, 1)} ago` : `in ${duration(millis, 1)}`;
}

export function size(bytes) {
  if (bytes < 1000) return counted(bytes, "byte");
  return bytes < 1e6 ? `${rate(bytes / 1e3)} kB` : `${rate(bytes / 1e6)} MB`;
}
