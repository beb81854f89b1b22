import type { SessionReader, Turn } from "@cc/context-store";
import type { Candidate } from "./spread-matches.js";
import { speakerTerms } from "./turn-terms.js";

export interface TurnHit extends Omit<Candidate, "address"> {
  turn: Turn;
}

const LONGEST_READ = 600;
const OTHER_SPEAKER = 0.5;
const QUESTION = 0.3;
const DETAIL = 1.15;

const TIME =
  /\b(?:yesterday|today|tonight|tomorrow|ago|last|next|recently|since|weekend|week|month|year|(?:mon|tues|wednes|thurs|fri|satur|sun)day)s?\b|[昨今明][日天年]|[先来上下][週周月]|去年|来年/i;
const NAME_OR_NUMBER = /\d|[a-z]{2} ["“]?[A-Z][A-Za-z]/;

/** The part of a text that is questions, from 0 to 1. */
function askingShare(text: string): number {
  if (!/[?？]/.test(text)) return 0;
  const questions = text.split(/(?<=[.!?])\s|(?<=[。！？])/).filter((sentence) => /[?？]$/.test(sentence));
  return questions.join("").length / text.length;
}

/**
 * How likely a turn is the one sought, whatever words it matched; about 1. People look for what a speaker whom they
 * name has said, for statements more than questions, and for times, names and numbers more than small talk.
 */
function turnWeight({ text, speaker }: Turn, speakers: readonly string[]): number {
  const start = text.slice(0, LONGEST_READ);
  const byOther = speakers.length > 0 && !speakerTerms(speaker).some((term) => speakers.includes(term));
  const details = Number(TIME.test(start)) + Number(NAME_OR_NUMBER.test(start));
  return (byOther ? OTHER_SPEAKER : 1) * (1 - QUESTION * askingShare(start)) * DETAIL ** details;
}

/** How many candidates are worth weighing. A speaker's name changes the order most. */
export const poolSize = (limit: number, speakers: readonly string[]): number => limit + (speakers.length > 0 ? 20 : 8);

export const bestFirst = (a: TurnHit, b: TurnHit): number => b.score - a.score || b.turn.address - a.turn.address;

/** Reads the candidates and scores them by what they are, best first. */
export async function weighTurns(
  stored: SessionReader,
  candidates: readonly Candidate[],
  speakers: readonly string[],
): Promise<TurnHit[]> {
  if (candidates.length === 0) return [];
  const byAddress = new Map(candidates.map((candidate) => [candidate.address, candidate]));
  const turns = await stored.turns({ addresses: [...byAddress.keys()] });
  return turns
    .map((turn): TurnHit => {
      const { score = 0, direct = false } = byAddress.get(turn.address) ?? {};
      return { turn, direct, score: score * turnWeight(turn, speakers) };
    })
    .sort(bestFirst);
}
