import type { Statement } from "@cc/intent";
import { contradicts, coverage, extras, isRepeat, overlapOf, rejects } from "./compare.js";
import { CUES } from "./cues.js";
import { type Link, linkOf } from "./link.js";
import { type Profile, profileOf } from "./profile.js";
import { fold } from "./values.js";

/** An earlier rule, or one clause of it, and a later message. */
export interface Pair {
  earlier: Profile;
  temporary: boolean;
  /** The message's statements. */
  later: readonly Pick<Statement, "text" | "kind" | "lasting">[];
  /** Nothing was said between the two. */
  adjacent: boolean;
}

export interface PairFeatures {
  /** The statement that bears most on the rule. */
  focus: number;
  /** Evidence on whether the two are about one thing. */
  same: string[];
  /** Evidence on whether the later words change anything. */
  change: string[];
}

const bucket = (value: number, ...steps: number[]) => steps.filter((step) => value >= step).length;
const TOKEN = /[a-z]+(?:'[a-z]+)?|\d+|[\u3040-\u9fff?!,、]/g;

/** Words, with those that tie it to the rule made alike, so that "stop X" is learned for any X. */
function tokensOf({ text }: Profile, shared: readonly string[]): string[] {
  const hidden = shared
    .filter((term) => term.charCodeAt(0) >= 0x3000)
    .reduce((rest, term) => rest.replaceAll(term, " xx "), fold(text));
  const tokens = (hidden.match(TOKEN) ?? []).map((token) => {
    if (/^\d/.test(token)) return "0";
    return shared.some((term) => term.length > 2 && token.startsWith(term.slice(0, Math.max(3, term.length - 1))))
      ? "xx"
      : token.replace("'", "");
  });
  return ["^", ...tokens.filter((token, at) => token !== "xx" || tokens[at - 1] !== "xx").slice(0, 80), "$"];
}

function gramsOf(tokens: readonly string[]): string[] {
  return tokens.flatMap((token, at) => {
    const grams = [token, `${tokens[at - 1]} ${token}`];
    return token.charCodeAt(0) >= 0x3000 ? [...grams, `${tokens[at - 2]} ${grams[1]}`] : grams;
  });
}

const shapeOf = ({ negative, values }: Profile) =>
  negative ? "ban" : values.some(({ open }) => !open) ? "value" : "plain";

function sameFeatures({ earlier, adjacent, temporary }: Pair, later: Profile, link: Link, around: number): string[] {
  const [added, dropped] = [extras(later, earlier), extras(earlier, later)];
  const overlap = overlapOf(later, earlier);
  const strength = bucket(link.strength, 0.1, 0.65, 1, 1.5, 2, 3);
  const changes = link.changed.length > 0;
  const verbOnly = [...later.subject.values()].some(
    ({ term, modifies }) => link.shared.includes(modifies ?? "") && !link.shared.includes(term),
  );
  return [
    `overlap ${overlap}`,
    `overlap ${overlap} ${changes}`,
    ...Array.from({ length: strength + 1 }, (_, step) => `strength ${step}`),
    `shared ${bucket(link.shared.length, 1, 2, 3)} related ${bucket(link.related, 1, 2)} ${changes}`,
    `around ${bucket(around, 0.5, 1, 2)} ${bucket(link.strength, 0.1, 1)}`,
    `covers ${bucket(coverage(earlier, later), 0.01, 0.3, 0.5, 0.75, 1)}`,
    `covered ${bucket(coverage(later, earlier), 0.01, 0.3, 0.5, 0.75, 1)}`,
    `added ${bucket(added.count, 1, 2, 3, 5)} ${added.qualifies}`,
    `dropped ${bucket(dropped.count, 1, 2, 3, 5)} ${dropped.qualifies}`,
    `qualifiers ${added.qualifies} ${dropped.qualifies} ${changes}`,
    `modified ${verbOnly}`,
    `adjacent ${adjacent} ${bucket(link.strength, 0.1, 1)} ${bucket(added.count, 1, 3)}`,
    `temporary ${temporary} ${bucket(link.strength, 0.1, 1)} ${CUES.hold.test(earlier.text)}`,
    `shapes ${shapeOf(earlier)} ${shapeOf(later)} ${changes}`,
    `rejects ${rejects(later, earlier)}`,
    ...link.changed.flatMap((kind) => [
      `changed ${kind}`,
      `changed ${kind in { number: 0, name: 0, literal: 0, date: 0, time: 0, duration: 0 }}`,
    ]),
    ...link.shared.map((term) => `term ${term}`),
  ];
}

function changeFeatures({ earlier, temporary, later: all }: Pair, focus: number, link: Link): string[] {
  const { text = "", kind = "remark", lasting = 0 } = all[focus] ?? {};
  const later = profileOf(text);
  const force = `${bucket(lasting, 0.15, 0.45)}`;
  const tie = bucket(link.strength, 1, 2);
  const tokens = tokensOf(later, link.shared);
  const context = [all[focus - 1], all[focus + 1]].flatMap((it) =>
    it ? gramsOf(tokensOf(profileOf(it.text), link.shared)) : [],
  );
  const shape = temporary ? "temporary" : earlier.negative ? "ban" : "demand";
  const cues = Object.entries(CUES).flatMap(([name, cue]) => (later.text.search(cue) >= 0 ? name : []));
  const kept = earlier.values.some(({ key, open }) => !open && later.values.some((value) => value.key === key));
  return [
    ...gramsOf(tokens),
    ...context,
    ...tokens.map((token) => `${shape} ${token}`),
    ...cues.flatMap((name) => [`cue ${name}`, `cue ${name} ${shape}`]),
    `shapes ${shape} ${shapeOf(later)} ${link.changed.length > 0} ${kept}`,
    `flip ${earlier.negative} ${later.negative}`,
    `flip ${earlier.negative} ${later.negative} ${force}`,
    `flips ${earlier.negative !== later.negative} ${force} ${tie}`,
    `changed ${link.changed.length > 0} ${force}`,
    `instructs ${force}`,
    `instructs ${shape} ${kind === "request" || kind === "question" ? kind : force}`,
    `changed ${link.changed.length > 0}`,
    `kept ${kept}`,
    `contradicts ${contradicts(later, earlier)}`,
    `rejects ${rejects(later, earlier)}`,
    `repeat ${isRepeat(later, earlier)}`,
    `length ${bucket(tokens.length, 6, 10, 16, 26)}`,
  ];
}

/** `undefined` when nothing ties the message to the rule. */
export function featuresOf(pair: Pair): PairFeatures | undefined {
  const links = pair.later.map((later) => linkOf(profileOf(later.text), pair.earlier));
  const pull = (at: number) => {
    const text = pair.later[at]?.text ?? "";
    return (
      (links[at]?.strength ?? 0) + (CUES.change.test(text) || CUES.lift.test(text) || CUES.goAhead.test(text) ? 0.5 : 0)
    );
  };
  const focus = links.reduce((best, _, at) => (pull(at) >= pull(best) ? at : best), 0);
  const [link, later] = [links[focus], pair.later[focus]];
  const around = (links[focus - 1]?.strength ?? 0) + (links[focus + 1]?.strength ?? 0);
  if (!link || !later || (link.strength + around < 0.5 && !pair.adjacent && !pair.temporary)) return undefined;
  return {
    focus,
    same: [...new Set(sameFeatures(pair, profileOf(later.text), link, around))],
    change: [...new Set(changeFeatures(pair, focus, link))],
  };
}
