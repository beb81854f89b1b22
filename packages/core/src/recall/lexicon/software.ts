/** Software work. `parse-topics.ts` describes the format. */
export const SOFTWARE = `
# code software programming コード 実装 代码 编程
language 言語 语言: typescript javascript python java kotlin swift rust golang ruby php scala elixir haskell c++ c# bash
  sql
database db データベース 数据库: sql postgres postgresql mysql mariadb sqlite mongodb mongo redis dynamodb cassandra
  supabase schema migration table column row index query orm prisma drizzle sqlalchemy transaction foreign_key join seed
  backup テーブル マイグレーション クエリ 字段 索引 迁移 查询
test testing テスト 测试: spec jest vitest mocha pytest unittest junit rspec playwright cypress selenium mock stub
  fixture assertion assert coverage snapshot e2e tdd flaky regression モック カバレッジ 单测 用例 覆盖率
git version_control バージョン管理 版本控制: commit branch merge rebase push pull_request pr squash stash cherry_pick
  checkout github gitlab repo repository diff conflict main master changelog コミット ブランチ マージ プッシュ 提交 分支
  合并 推送
deploy deployment release ship デプロイ リリース 部署 发布 上线: production prod staging rollout rollback canary
  pipeline ci jenkins vercel netlify heroku publish hotfix downtime 本番 ステージング 生产 回滚
infrastructure cloud hosting server インフラ サーバー 服务器: aws gcp azure docker container kubernetes k8s helm
  terraform ansible nginx lambda ec2 s3 bucket cluster vm region serverless cloudflare linux ubuntu box コンテナ
  クラウド 容器 集群
network ネットワーク 网络: port host hostname dns ip tcp http https tls ssl proxy firewall vpn socket gateway localhost
  domain url listen cors ポート 端口 域名 代理
dependency package library install 依存 ライブラリ パッケージ 依赖 库 安装: npm pnpm yarn bun pip poetry uv conda cargo
  maven gradle lockfile node_modules package.json requirements.txt upgrade version vendor third_party lodash
  インストール 升级 版本
frontend ui interface フロントエンド 画面 前端 界面: react vue svelte angular nextjs next.js component hook props jsx
  tsx html dom browser page button form modal dialog menu navbar layout responsive widget redux コンポーネント ボタン
  组件 按钮 页面
css styling theme design デザイン 样式: tailwind sass scss bootstrap stylesheet color font margin padding spacing
  dark_mode icon animation flexbox grid figma 配色 フォント 颜色 字体
api backend endpoint バックエンド 后端 接口: rest graphql grpc route handler controller middleware request response
  payload webhook openapi express fastify django flask fastapi rails spring pagination rate_limit json エンドポイント
  请求
auth authentication login 認証 ログイン 认证 登录: signin signup logout password oauth sso saml jwt token session cookie
  permission role authorization mfa 2fa credential パスワード 権限 密码 权限
security secure privacy セキュリティ 安全: secret credential api_key encrypt hash vulnerability xss csrf injection
  sanitize certificate audit pii leak vault 暗号 脆弱性 加密 漏洞 密钥
style formatting convention lint 規約 书写 规范 格式: eslint prettier biome ruff black flake8 indent indentation tabs
  spaces semicolon quotes line_length trailing whitespace インデント 缩进
naming name identifier 命名: rename camelcase snake_case pascalcase kebab prefix suffix uppercase lowercase abbreviation
  variable 変数 变量 前缀
typing types 型 类型: typescript annotation hint generic interface enum strict mypy tsc cast nullable zod pydantic
documentation docs comment ドキュメント コメント 文档 注释: readme docstring jsdoc changelog markdown wiki guide manual
error bug failure エラー バグ 不具合 错误 报错: exception crash throw catch traceback stack_trace panic retry timeout
  debug fix broken fallback 例外 异常 崩溃
logging log monitoring observability ログ 監視 日志 监控: logger console.log print metric trace alert dashboard sentry
  datadog grafana prometheus telemetry 告警
performance speed optimize 性能 パフォーマンス 优化: latency throughput slow fast cache memory cpu profile benchmark
  bottleneck lazy concurrency parallel async 遅い 高速 キャッシュ 缓存 延迟 内存
architecture structure refactor 設計 リファクタ 架构 重构: module class function method layer abstraction inheritance
  pattern monorepo microservice monolith legacy folder directory import export decorator 関数 クラス フォルダ 函数 模块
  目录
build compile bundler ビルド 构建 编译: webpack vite esbuild rollup babel makefile cmake turbo artifact 打包
configuration config settings 設定 配置: env environment_variable dotenv yaml toml flag option 環境変数 环境变量
mobile app モバイル アプリ 移动端: ios android swift swiftui kotlin flutter react_native xcode expo 小程序
data analytics データ 分析 数据: csv dataframe pandas numpy etl warehouse spark parquet notebook jupyter visualization
  dataset
ai machine_learning ml 機械学習 人工智能 机器学习: model llm gpt claude prompt embedding training inference pytorch
  tensorflow neural gpu モデル 模型 训练
payment billing checkout 決済 支払い 支付: stripe paypal invoice subscription refund cart order currency card 請求 订单
  退款
editor ide terminal エディタ 编辑器 终端: vscode vim neovim emacs intellij shell zsh powershell cli windows macos linux
  wsl
`;
