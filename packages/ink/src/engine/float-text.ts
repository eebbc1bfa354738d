/** Nine digits tell any 32-bit float from its neighbours. */
const MAX_DIGITS = 9;
/** .NET writes a float with an exponent if its power of ten is outside these. */
const LEAST_PLAIN_POWER = -4;
const MAX_PLAIN_POWER = 8;

/** Rounds to so many digits. .NET takes a tie to the even digit, where JavaScript takes it away from zero. */
function rounded(value: number, digits: number): number {
  const longer = value.toExponential(digits);
  const isTieAboveEven = Number(longer) === value && /[02468]\.?5e/.test(longer);
  return Number(isTieAboveEven ? longer.replace('5e', 'e') : value.toPrecision(digits));
}

/** The number with the fewest digits that rounds to the same 32-bit float. */
function shortestFloat(value: number): number {
  const float = Math.fround(value);
  if (float === 0 || !Number.isFinite(float)) return float;
  for (let digits = 1; digits < MAX_DIGITS; digits++) {
    const short = rounded(float, digits);
    if (Math.fround(short) === float) return short;
  }
  return rounded(float, MAX_DIGITS);
}

/** A float as ink prints it on .NET. `Number` reads it back as the same float. */
export function floatText(value: number): string {
  const short = shortestFloat(value);
  if (Object.is(short, -0)) return '-0';
  if (!Number.isFinite(short)) return String(short);
  const [mantissa = '', exponent] = short.toExponential().split('e');
  const power = Number(exponent);
  if (power >= LEAST_PLAIN_POWER && power <= MAX_PLAIN_POWER) return String(short);
  return `${mantissa}E${power < 0 ? '-' : '+'}${String(Math.abs(power)).padStart(2, '0')}`;
}
