// Han, kana and Hangul as ranges, since Unicode property classes take milliseconds to compile.
const CJK =
  /[\u1100-\u11ff\u2e80-\u2fdf\u3005\u3007\u3021-\u3029\u3038-\u303b\u3041-\u3096\u309d-\u309f\u30a1-\u30fa\u30fd-\u30ff\u3131-\u318e\u31f0-\u321e\u3260-\u327e\u32d0-\u3357\u3400-\u4dbf\u4e00-\u9fff\ua960-\ua97c\uac00-\ud7fb\uf900-\ufad9\uff66-\uff6f\uff71-\uff9d\uffa0-\uffdc]|[\ud82c\ud840-\ud8bf][\udc00-\udfff]/g;
const PAIR = /[\ud800-\udbff][\udc00-\udfff]/g;

/** ceil(other characters / 4) + CJK characters. */
export function estimateTokens(text: string): number {
  const cjk = text.match(CJK)?.length ?? 0;
  const characters = text.length - (text.match(PAIR)?.length ?? 0);
  return Math.ceil((characters - cjk) / 4) + cjk;
}
