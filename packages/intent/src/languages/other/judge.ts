/** Common small words of other languages in Latin letters, none of them English. */
export const FOREIGN_WORDS =
  "der das und nicht ist ein eine einen bitte immer nie niemals keine für auf mit ich wir zu dem sie im el los las una que por para con del nunca siempre usa en la de es le les des est pas dans pour avec jamais toujours ne du et não uma sempre em il di che mai się na że jest aby zawsze nigdy het een niet nooit altijd bir ve için asla yang dan jangan selalu không";

/** "Always", "never" and "from now on". */
export const FOREIGN_ALWAYS =
  /\b(?:immer|nie(?:mals)?|ab jetzt|siempre|nunca|jam[aá]i?s|toujours|désormais|sempre|mai|zawsze|nigdy|altijd|nooit|asla|selalu)\b|всегда|никогда|впредь|항상|절대|앞으로/i;
