const list = (words: string) => words.split(" ");
const AREAS = list("cart checkout search login billing export admin profile inventory shipping review coupon");
const PARTS = list("page form handler query test modal endpoint worker report cache migration template");
const VERBS = list("Fix Rename Refactor Document Profile Simplify Move Check");
const SYLLABLES = list("ba ke mi no ru sa te vo li da fe gu pa ri zo ne");

/** A number from 0 to 1 that depends only on its arguments. */
function random(index: number, salt: number): number {
  let bits = Math.imul(index + 1, 0x9e3779b1) ^ Math.imul(salt + 1, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  return ((bits ^ (bits >>> 13)) >>> 0) / 2 ** 32;
}

const pick = (words: string[], index: number, salt: number) => words[Math.floor(random(index, salt) * words.length)];

/** One of 50,000 made-up names. As in real text, a few are very common and most are rare. */
export function nameAt(index: number): string {
  const rank = Math.floor(50_000 ** random(index, 9)) + 256;
  return [...rank.toString(16)].map((digit) => SYLLABLES[Number.parseInt(digit, 16)]).join("");
}

export const topicAt = (index: number) => `${pick(AREAS, index, 1)} ${pick(PARTS, index, 2)}`;

/** A user's message. One in 40 sets or changes one of a dozen rules. */
export function userMessage(index: number): string {
  const [topic, name] = [topicAt(index), nameAt(index)];
  if (index === 0) return "I want to build an online shop for our bakery.";
  if (index % 40 === 20) return `From now on, keep the ${pick(AREAS, index, 1)} timeout under ${index % 97} seconds.`;
  const kind = random(index, 3);
  if (kind < 0.5) return `${pick(VERBS, index, 4)} the ${topic} in src/${name}.ts and show me the diff.`;
  if (kind < 0.75) return `Why does the ${topic} call ${name} twice?`;
  return `The ${topic} failed again after ${name} was merged, see ticket ${index}.`;
}

/** A conversation's message: the user's and the assistant's take turns. */
export function turnAt(index: number): { role: "user" | "assistant"; text: string } {
  const exchange = index >> 1;
  if (index % 2 === 0) return { role: "user", text: userMessage(exchange) };
  const text = `I looked at the ${topicAt(exchange)}. The cause was in ${nameAt(exchange)}, and the tests pass now.`;
  return { role: "assistant", text };
}
