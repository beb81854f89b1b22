/** Study, work and money. `parse-topics.ts` describes the format. */
export const WORK_LIFE = `
# learn study education 学習 勉強 教育 学习
learn study course resource 学習 勉強 講座 学习 课程: tutorial lesson lecture class classroom textbook workshop seminar
  webinar bootcamp mooc tutor teacher instructor learner quiz flashcard memorize memorization homework assignment
  curriculum beginner self_paced hands_on educational teach instruction exam certification online_course video_lesson
  podcast group_work peer mentor coaching interactive gamified rote drill practice worksheet notes lab project_based
  theory theoretical visual auditory syllabus coursera udemy app 教材 授業 宿題 試験 教程 老师 作业 考试
school university college education 学校 大学: degree bachelor master phd diploma graduate undergraduate campus
  professor student semester scholarship tuition thesis major academic admission 学生 卒業 留学 毕业
subject science 科目 科学 学科: math mathematics algebra calculus statistics physics chemistry biology astronomy history
  geography philosophy psychology economics sociology engineering literature research 数学 物理 化学 歴史 历史
language 言語 語学 语言: english spanish french german italian japanese chinese mandarin korean portuguese russian
  arabic grammar vocabulary pronunciation fluent translate bilingual 英語 日本語 中国語 翻訳 英语 中文 日语 翻译

# work job career professional 仕事 職場 工作 职业
job career profession occupation employment 仕事 職業 転職 工作 职业: hire interview resume cv salary promotion employer
  employee boss manager internship recruiter freelance quit fired laid_off unemployed retire position company office
  remote relocate overtime shift corporate workplace teamwork leadership management coworker work_life travel_for_work
  on_call contract part_time full_time cubicle open_office 面接 上司 会社 残業 面试 老板 公司 加班
profession occupation 職業 职业: engineer developer programmer designer teacher nurse doctor lawyer accountant scientist
  writer journalist chef mechanic pilot firefighter police soldier military counselor consultant analyst architect
business startup 事業 ビジネス 生意 创业: entrepreneur founder customer client investor revenue profit marketing
  advertising promote campaign brand sales competitor supplier launch store shop 顧客 営業 売上 客户 营销 销售
meeting schedule calendar appointment 会議 予定 会议 日程: agenda standup call zoom reschedule availability timezone
  morning afternoon evening weekend weekday monday tuesday wednesday thursday friday saturday sunday 打ち合わせ 午前
  午後 週末 开会 上午 下午 周末
deadline timeline 締め切り 納期 期限 截止: due milestone eta overdue postpone delay sprint quarter launch schedule 工期
  延期
productivity organize 効率 效率: todo planner checklist routine habit focus procrastinate prioritize reminder multitask
  time_management pomodoro motivation
communication message contact 連絡 沟通 联系: email mail slack chat phone sms newsletter notification reply inbox
  social_media twitter instagram facebook tiktok linkedin メール 電話 邮件 电话 微信
tone wording reply response answer 口調 回答 返事 语气 回复: concise brief verbose short formal casual polite jargon
  emoji bullet heading summary paragraph explain apologize plain 敬語 簡潔 絵文字 简洁 表情
document report presentation 資料 文書 报告 文档: slide deck spreadsheet excel pdf memo proposal chart template font
  スライド 表格
law legal 法律: lawyer attorney contract lawsuit court license copyright patent compliance regulation gdpr nda 契約 合同
politics government 政治 政府: election vote policy president senator congress council mayor democrat republican
  campaign 選挙 选举

# money finance financial お金 金融 钱 财务
budget cost price spend afford 予算 費用 値段 预算 费用 价格: cheap expensive affordable inexpensive pricey frugal
  dollar euro usd yen fee subscription pay expense bill invoice discount premium 円 万円 料金 安い 元 块 便宜 贵
invest investment 投資 投资 理财: stock bond fund etf portfolio dividend crypto cryptocurrency bitcoin retirement
  pension broker equity risk volatile real_estate asset wealth trading index_fund mutual_fund hedge speculative
  commodity forex leverage yield annuity ira 401k advisor sector 株 年金 股票 基金
bank banking 銀行 银行: savings loan debt credit debit mortgage interest_rate cash insurance tax income paycheck borrow
  貯金 ローン 税金 保険 存款 贷款 信用卡 保险 税
`;
