import { maskQuotes } from "./mask-quotes.js";
import type { Span } from "./span.js";

const LINK = "(?:and also|and then|oh and|and|but|also|plus|so|then|btw)";
const JOINT = new RegExp(
  [
    `(?:[,;:]|\\.{2,3}| --?| ?[—–])\\s{1,3}(?:${LINK},? )?`,
    ` ${LINK},? `,
    "[，、；：—…]{1,2} ?",
    "[,;](?=[぀-鿿])",
    "(?<=[぀-鿿])[ 　](?=[぀-鿿])",
  ].join("|"),
  "gi",
);

/** These words tie what follows them to what came before. */
const DEPENDENT =
  /^(?:(?:but |and )?(?:unless|except|only (?:if|when|for|in|after|on)|not (?:in|for|on|when|if)|until|even (?:if|when|for)|as long as|provided|other than|apart from|instead of|rather than|such as|which|or|nor|otherwise)\b|ただし|但し|除非|否则|否則|而不是)/i;
/** A condition waits for its main clause. */
const CONDITION =
  /^(?:(?:and|but|also|so|please),? )?(?:if|when|whenever|unless|before|after|once|until|while|every time|each time|any ?time|in case)\b[^,]*$|^(?:如果|要是|假如|若|每次|每当|凡是|只要|除了|一旦)[^，,]*$|(?:たら|なら|れば|場合は?|ときは?|時は?|際は?|以外は?|限り|的话|的話|的时候|的時候|之前|之后|之後|[はをがにも])$/i;

/** The places where a sentence might fall into clauses: commas, dashes and joining words. */
export function findJoints(message: string, sentence: Span): Span[] {
  const text = maskQuotes(message.slice(sentence.start, sentence.end));
  const joints: Span[] = [];
  for (const { 0: joint, index } of text.matchAll(JOINT)) {
    const end = index + joint.length;
    if (index > 0 && end < text.length) joints.push({ start: sentence.start + index, end: sentence.start + end });
  }
  return joints;
}

/** Whether parting `left` from `right` would cut a condition or an exception from its rule. */
export function isBound(left: string, joint: string, right: string): boolean {
  return (
    DEPENDENT.test(right) ||
    CONDITION.test(left) ||
    /\b(?:each|both|between \S+)$/i.test(left) ||
    (/but/i.test(joint) && /^(?:only|not|never)\b.{0,30}$/i.test(right))
  );
}
