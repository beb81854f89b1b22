/** Groups of words that can stand for each other, parted by `|` or a new line. */
export const SYNONYMS = `
buy purchase acquire 購入 買う 购买 买|sell sale|pay payment 支払い 支付 付款|cost price fee charge 値段 価格 料金 費用 价格 费用
budget spend 予算 预算|cheap inexpensive affordable|expensive costly pricey|money cash funds|salary wage income 給料 工资
begin start launch kick_off 開始 开始|finish complete end 完了 終了 完成 结束|stop quit halt cease|continue resume
make create build 作成 创建|fix repair mend resolve 修正 修理 修复|change modify alter edit update 変更 修改 更改
remove delete erase drop 削除 删除|add insert append 追加 添加|choose pick select decide 選択 决定 选择|decide decision choice
get receive obtain|give offer provide|gift present プレゼント 礼物|send mail deliver 送信 发送|show display share
find discover locate|search seek look_for research 検索 搜索|try attempt|use utilize|keep retain preserve|lose loss
help assist support aid 支援 帮助|advice advise suggestion tip recommendation|suggest recommend propose おすすめ 推荐 建议
say tell mention|talk speak chat discuss conversation|speech talk presentation|ask request inquire|answer reply respond response
describe description|explain explanation|think believe opinion|know knowledge|remember recall memory remind|realize learn understand
like enjoy love prefer 好き 喜欢|favorite favourite fave fav prefer love|dislike hate detest loathe aversion 嫌い 苦手 讨厌
want wish hope desire|plan intend intention 計画 予定 计划 打算|goal aim objective target dream ambition 目標 目的 目标
inspire inspiration motivate motivation encourage|reason cause motive 理由 原因|result outcome effect impact 結果 结果
problem issue trouble difficulty 問題 问题|challenge obstacle struggle setback hardship|difficult hard tough challenging
mistake error fault|succeed success successful|fail failure 失敗 失败|achieve accomplish achievement|win victory|improve enhance
grow growth expand|attend join participate 参加|meet encounter|visit trip|travel trip journey 旅行 旅游|vacation holiday getaway
move relocate 引っ越し 搬家|live reside|leave depart|arrive arrival|return come_back|host organize arrange
job work career occupation profession 仕事 職業 工作 职业|company firm business employer 会社 企業 公司|boss manager supervisor 上司 老板
colleague coworker teammate 同僚 同事|customer client 顧客 客户|shop store boutique 店 商店|meeting appointment 会議 打ち合わせ 会议 开会
deadline due 締め切り 締切 納期 期限 截止|class course lesson workshop 授業 课程|teach instruct coach|teacher instructor tutor 先生 老师
student pupil|university college 大学|exam test 試験 考试|study learn 勉強 学習 学习|practice train rehearse|skill ability talent
mother mom mum mommy mama 母 妈妈 母亲|father dad daddy papa 父 爸爸 父亲|grandmother grandma granny 祖母 奶奶|grandfather grandpa 祖父 爷爷
child kid youngster 子供 子ども 孩子 小孩|childhood kid young|baby infant newborn|wife spouse partner 妻 老婆 妻子|husband spouse partner 夫 老公 丈夫
girlfriend gf partner|boyfriend bf partner|marry marriage wedding 結婚 结婚|friend buddy pal friendship 友達 友人 朋友|family fam 家族 家人
die death dead passed|born birth birthday 誕生日 生日|old age|name called named nickname 名前 名字
dog puppy pup doggo pooch 犬 狗|cat kitten kitty 猫|car vehicle automobile 車 自動車 汽车|bike bicycle cycling 自転車 自行车
plane airplane flight fly 飛行機 飞机 航班|taxi cab タクシー 出租车|subway metro 地下鉄 地铁|hotel lodging accommodation ホテル 宿 酒店 宾馆
home house apartment|city town|place location spot venue 場所 地点 地方|address 住所 地址|area region neighborhood|beach shore seaside coast
sea ocean|forest woods|mountain hill peak|hike trek trail|walk stroll|run jog|exercise workout fitness 運動 运动 锻炼
movie film flick 映画 电影|tv television|book novel|song track tune|concert gig|photo picture pic photograph image photography 写真 画像 照片 图片
paint painter|draw sketch|art artwork artist|music musical musician|write writer author|game gaming gamer|competition contest tournament compete
award prize trophy|party celebration celebrate|festival fest|group club team community|hobby pastime|collect collection
food meal dish|restaurant eatery diner レストラン 餐厅 餐馆 饭店|drink beverage|dinner supper|vegetable veggie|recipe レシピ 菜谱
sick ill illness unwell 病気 生病|injury injure hurt|doctor physician doc 医者 医師 医生|medicine medication drug 薬 药|allergy allergic アレルギー 过敏
health healthy|stress stressful pressure|relax unwind destress chill calm|happy glad joy happiness|sad unhappy upset|afraid scared fear frightened
angry mad furious|worry anxious anxiety concern nervous|tired exhausted|proud pride|grateful thankful gratitude appreciate
big large huge|small little tiny|fast quick rapid speed|slow sluggish|easy simple|important significant crucial essential|recent lately latest
symbol symbolize represent meaning|clothes clothing outfit apparel|shoe sneaker footwear|phone smartphone cellphone mobile スマホ 携帯 手机
computer pc laptop パソコン 电脑|email mail メール 邮件|website site webpage サイト 网站|ad advertisement advertise|donate donation
color colour 色 颜色|gray grey|center centre|theater theatre|organize organise|analyze analyse analysis|license licence|behavior behaviour
database db データベース 数据库|postgres postgresql pg|mongo mongodb|kubernetes k8s|javascript js|typescript ts|python py|golang go
repository repo リポジトリ 仓库|directory folder dir フォルダ ディレクトリ 目录 文件夹|file ファイル 文件|configuration config settings 設定 配置 设置
environment env 環境 环境|production prod 本番 生产|development dev|documentation docs ドキュメント 文档|application app アプリ 应用
authentication auth login signin 認証 ログイン 认证 登录|password passphrase passcode パスワード 密码|secret credential|permission privilege 権限 权限
dependency dep package library lib 依存 ライブラリ 依赖|function func fn method 関数 函数|argument arg parameter param 引数 参数|variable var 変数 变量
bug defect glitch バグ 不具合 缺陷|error exception エラー 错误 报错 异常|deploy release ship rollout デプロイ リリース 部署 发布 上线
server host machine box サーバー サーバ 服务器|port ポート 端口|test spec テスト 测试|log ログ 日志|cache キャッシュ 缓存|branch ブランチ 分支
commit コミット 提交|comment コメント 注释|user ユーザー 用户|version バージョン 版本|performance perf latency 性能|url link|ui interface frontend
limit cap maximum max quota 上限 制限 限制|minimum min|allow permit|forbid ban prohibit 禁止|rule constraint requirement ルール 制約 规则 要求
undo revert rollback|upgrade bump|verify check validate 確認 检查 确认|reserve book reservation 予約 预订|cancel キャンセル 取消
one 1|two 2|three 3|four 4|five 5|six 6|seven 7|eight 8|nine 9|ten 10|first 1st|second 2nd|third 3rd
`;
