import { stem } from "@cc/tfidf/internal";

/** Words with which people give, change or lift an instruction. They say nothing about what it is for. */
const FILLER = `always never use using keep make sure ensure want need like prefer rather instead actually now new old
please remember forget note rule convention guideline standard practice policy instruction requirement restriction ban
constraint going forward onward henceforth future anymore longer still already earlier previous previously said told
mentioned asked say change switch update move set put get go let try stick follow adopt apply applies every everywhere
anywhere anything everything something thing stuff way one us everyone team project codebase repo code work time
limit cap maximum max exceed within least length size number amount total value raise lower increase decrease reduce
bump cut extend push drop lift remove cancel scratch scrap disregard ignore mind fine allowed allow permitted free feel
avoid stop quit without refrain forbidden alone untouched away important crucial essential good great better best well
right sorry wait more last thanks thank alright hey btw also however first firstly second secondly third thirdly next finally
lastly additionally moreover furthermore regarding thought think decided decide meant mean correction back take replace rename migrate require
ahead able required necessary matter care given give start begin end prefix suffix stay strictly consistently
specific specifically current currently today exclusively default whenever per via plus given turns given yep nope
使 使っ 使う 使わ 使用 利用 必ず 常に 絶対 絶対に 今後 これから やっぱり やっぱ やはり 変更 変え 代わり ルール 制限 上限 最大 以内 以下
以上 全部 すべて 全て 禁止 大丈夫 統一 さっき 取り消し 撤回 解除 忘れ 忘れて 不要 もう 基本 場合 今 件 話 書 書い 書く 増 減 ごめん すみません
用 必须 必須 一律 统一 始终 总是 永远 以后 今后 现在 改 改成 改为 改用 换 换成 变成 调整 不要 不用 不能 不再 别 禁止 规则 限制 最多
超过 不超过 之内 以内 内 所有 一定 之前 刚才 取消 算了 需要 要求 只 只能 允许 那 那条 成 降到 提高 记得 记住 别再 再 请用 都用 了吧`;

/** Each line's words count as its first. */
const SYNONYMS = `deadline due complete finish deliver ship launch timeline 納期 期限 締切 締め切り 期間 完成 完了 截止 工期 交付 上线
budget spend cost afford 予算 費用 预算 預算 费用 经费
touch edit modify alter 触 触ら 触っ 編集 动 修改 碰
reply answer respond response speak talk 返答 回答 返事 答え 応答 回复
folder directory dir フォルダ ディレクトリ 目录 文件夹
dependency dep library lib package 依存 ライブラリ パッケージ 依赖 库
doc documentation document
db database
indent indentation インデント 缩进
add include write insert introduce create 追加 加 添加 写
test spec testing
comment commentary
cite citation
name call naming named 命名 名前 名
emoji emojis emoticon
pr pull
config configuration setting`;

const stems = (words: string) => words.split(/\s+/).map(stem);
const filler = new Set(stems(FILLER));
const synonyms = new Map(
  SYNONYMS.split("\n").flatMap((line) => stems(line).map((word, _, [first = word]) => [word, first] as const)),
);

/** The form under which a word is compared, or `undefined` for a word that names no subject. */
export function subjectTerm(word: string): string | undefined {
  // Its stem is also that of "dependency".
  if (/^depend(?:s|ed|ing)?$/.test(word)) return undefined;
  const term = stem(word);
  return synonyms.get(term) ?? (filler.has(term) || /^[\u3041-\u309f]+$/.test(term) ? undefined : term);
}

/** Verbs and nouns so general that two statements are not about one thing for sharing them. */
export const GENERAL: ReadonlySet<string> = new Set(stems("add touch name file run folder reply"));

/** What goes without saying once an option of some kind is named. */
export const IMPLIED: Record<string, string[]> = {
  indentation: stems("indent"),
  quotes: stems("string"),
  "letter case": stems("name add"),
  prefix: stems("name add"),
  suffix: stems("name add"),
  "node packages": stems("dependency install manager run"),
  "python packages": stems("dependency install manager run"),
  "node tests": stems("test runner framework run add unit"),
  "python tests": stems("test runner framework run add unit"),
  database: stems("db store storage data"),
  language: stems("reply language add"),
  length: stems("reply"),
  tone: stems("reply tone add"),
  cloud: stems("deploy host"),
  citations: stems("cite citation source style reference"),
  version: stems("version"),
  colour: stems("colour color"),
  "programming language": stems("add language"),
};
