// What a key does to the text of one number field. These are the rules of model/entry/typing.h, and the cases in
// tests/fixtures/keys.json hold both to them. The page repeats them because keys must work without the host.

const longestSum = 80;

/** @param {string} text */
const withoutWaitingSigns = text => text.replace(/[+\- ]+$/, "");

/**
 * Turns "20-" into "-20", "30+5-" into "30-5", and "-5-" into "5".
 * @param {string} text
 */
const withLastSignFlipped = text =>
  text.replace(/(\+-|\+|-|^)(\d+)-$/, (_, sign, digits, start) => (!sign.endsWith("-") ? "-" : start > 0 ? "+" : "") + digits);

/**
 * A key that belongs in no number stays in the text and spoils it, since dropping it would turn 2.5 into 25.
 * @param {string} text
 * @param {string} pressed One character; "\b" is Delete.
 * @param {boolean} signed Whether the field can be negative.
 * @param {boolean} selected Whether a digit starts a new number.
 */
export function withKeyTyped(text, pressed, signed, selected) {
  const key = pressed.replace(/[−–]/, "-");
  if (key === "\b") return selected ? "" : text.slice(0, -1);
  if (key === " " && (selected || !/\d$/.test(text))) return text;
  const continuesSum = key === "+" || (key === "-" && !signed);
  if (selected && !continuesSum) return key;
  if (text.length > longestSum) return text;
  if (key === "+") {
    const flipped = withLastSignFlipped(text.trim());
    return /(^|[+-])$/.test(flipped) ? flipped : flipped + key;
  }
  if (key === "-") return text.endsWith(key) ? text.slice(0, -1) : text.trim() + key;
  return (/\d/.test(key) ? text.replace(/(^|[+-])0$/, "$1") : text) + key;
}

/**
 * Gives the text as a plain sum, for the host to count.
 * @param {string} text
 */
export const finishedSum = text => withoutWaitingSigns(withLastSignFlipped(text));

/**
 * Gives the name of the words that say why the text can be no sum. Only the host knows whether a sum is in range.
 * @param {string} text
 */
export function flawOf(text) {
  if (text.length > longestSum) return "tooLong";
  return /^(-?\d+( *(\+-?|-) *\d+)*)?$/.test(finishedSum(text)) ? "" : "notANumber";
}
