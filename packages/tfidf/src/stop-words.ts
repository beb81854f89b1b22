const ENGLISH = `a about above after again all also am an and any are aren't arent as at be because been before being
below between both but by can can't cannot cant could couldn't did didn't didnt do does doesn't doesnt doing don't dont
down during each either else even ever few for from further had hadn't has hasn't have haven't having he her here hers
herself him himself his hm hmm how i i'd i'll i'm i've if im in into is isn't isnt it its itself ive just let lets may me
might more most much must my myself no nor not of off oh ok okay on once only onto or other our ours ourselves out over
own please pls really same shall she should shouldn't so some such than that thats the their theirs them themselves then
there these they they're they've this those though through to too um under until up upon us very was wasn't we we'd we'll
we're we've were weren't what when where whether which while who whom whose why will with won't wont would wouldn't yeah
yes yet you you'd you'll you're you've your yours yourself`;

const JAPANESE = `これ それ あれ どれ この その あの どの ここ そこ あそこ どこ こちら そちら こと もの ため よう ところ です ます
でした ました ません でしょう だっ する した して しま され れる られ ある あり あっ いる いた いて いい ない なく なり なる なっ
から まで より など ので のに けど けれど でも だけ では には とは にも ください くだ さい ほしい たい という として について
そして しかし また さらに とても ちょっと はい いいえ ええ うん なん んで すか ですが ですか ですね ますか てい てる っ て
お願い 願い 私 僕 俺 何 方 事 的`;

const CHINESE = `的 了 是 在 和 与 與 或 及 也 都 就 还 還 又 很 太 吗 嗎 呢 吧 啊 呀 哦 嗯 我 你 您 他 她 它 这 這 那 个 個 把
被 给 給 让 讓 对 對 从 從 到 为 為 有 要 会 會 能 请 請 帮 幫 下 上 中 里 裡 着 著 过 過 得 地 不 没 沒 去 来 來 想 好 我们 我們
你们 你們 他们 他們 这个 這個 那个 那個 这些 這些 那些 这样 這樣 一个 一個 一下 什么 什麼 怎么 怎麼 可以 因为 因為 所以 但是 然后
然後 如果 而且 以及 就是 还是 還是 已经 已經 的话 的話 是的 好的 我的 你的 请问 請問 帮我 幫我`;

export const STOP_WORDS: ReadonlySet<string> = new Set(`${ENGLISH} ${JAPANESE} ${CHINESE}`.split(/\s+/));
