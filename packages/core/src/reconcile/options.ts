import { phraseFinder } from "./phrase-finder.js";

/**
 * Things of which a user normally picks one, so that naming another changes the choice.
 * Each line: the kind, then its options, each with its spellings.
 */
export const findOptions = phraseFinder(`
indentation: tabs,tab,タブ,制表符|spaces,スペース,空格
quotes: single quotes,single quote,single-quoted,シングルクォート,单引号|double quotes,double quote,double-quoted,ダブルクォート,双引号
letter case: camelcase,camel case,camel-case,キャメルケース,小驼峰,驼峰|snake_case,snake case,snake-case,snakecase,スネークケース,下划线命名,蛇形|kebab-case,kebab case,ケバブケース|pascalcase,pascal case,パスカルケース,大驼峰|uppercase,upper case,all caps,upper_case,screaming_snake_case,大文字,大写|lowercase,lower case,小文字,小写|title case|sentence case
line ending: crlf|lf
node packages: npm|pnpm|yarn|bun
python packages: pip|poetry|uv|pipenv|conda|pdm
java build: maven|gradle
bundler: webpack|vite|rollup|esbuild|parcel|turbopack
node tests: jest|vitest|mocha|jasmine|node:test
python tests: pytest|unittest
browser tests: playwright|cypress|selenium|puppeteer
formatter: prettier|biome|dprint
python lint: ruff|flake8|pylint
database: postgres,postgresql|mysql|mariadb|sqlite|mongodb,mongo|dynamodb|sql server,mssql|firestore|oracle
orm: prisma|drizzle|typeorm|sequelize|knex|kysely
queue: kafka|rabbitmq|sqs|nats
cache: redis|memcached|valkey
ui framework: react|vue|svelte|angular|solidjs
state library: redux|zustand|mobx|jotai|recoil
styling: tailwind|css modules|styled-components|sass,scss|bootstrap
web framework: fastify|koa|hono|nestjs|express.js,expressjs|django|flask|fastapi
http client: axios|httpx|ofetch|aiohttp
date library: moment.js,momentjs|dayjs,day.js|date-fns|luxon
api style: graphql|grpc|rest api,restful|trpc
modules: esm,es modules|commonjs,cjs
exports: named exports,named export|default exports,default export
components: class components,class component|functional components,function components,functional component
cloud: aws,amazon web services|gcp,google cloud|azure|vercel|netlify|heroku|cloudflare|fly.io|阿里云|腾讯云
ci: github actions|gitlab ci|circleci|jenkins
tracker: jira|trello|asana
chat: slack|discord|microsoft teams
calls: zoom|google meet|skype|webex
payments: stripe|paypal|braintree|adyen
programming language: typescript|javascript|python|golang|rust|java|kotlin|ruby|php|c#|c++|swift|scala
data format: json|yaml,yml|toml|xml|csv|parquet
document format: markdown|pdf|docx|plain text|latex
image format: png|jpeg,jpg|webp|svg
merging: rebase,rebasing|squash|merge commits,merge commit
environment: staging,ステージング,预发|production,prod,本番,生产环境
licence: mit|apache|gpl,agpl|bsd
language: english,英語,英语,英文|japanese,日本語,日语,日文|chinese,mandarin,中国語,中文,汉语|spanish,スペイン語,西班牙语|french,フランス語,法语|german,ドイツ語,德语|korean,韓国語,韩语|portuguese|italian|russian|dutch
spelling: british,uk spelling|american,us spelling
citations: apa|mla|chicago style|ieee|harvard style
units: metric,celsius,kilometres,kilometers|imperial,fahrenheit
currency: usd,dollars|eur,euros|gbp|jpy,yen|cny,rmb
time zone: utc,gmt|local time|jst|pst,pacific time|est,eastern time|cet
tone: formal,敬語,丁寧語,ですます,正式|casual,informal,タメ口,カジュアル,口语
length: short,brief,concise,terse,簡潔,短く,简短,简洁|detailed,verbose,thorough,in detail,詳しく,詳細に,详细
layout: bullet points,bullets,bulleted,箇条書き,要点|paragraphs,prose,段落|numbered list,numbered lists
theme: dark mode,dark theme,ダークモード,深色|light mode,light theme,ライトモード,浅色
colour: red,赤色,红色|blue,青色,蓝色|green,緑色,绿色|yellow,黄色|purple,紫色|orange,橙色|pink,ピンク,粉色|teal|navy|grey,gray,灰色|black,黒色,黑色|white,白色
frequency: daily,every day,毎日,每天|weekly,every week,毎週,每周|monthly,every month,毎月,每月|hourly|quarterly
seat: window seat,window seats,窓側,靠窗|aisle seat,aisle seats,通路側,靠过道
cabin: economy,エコノミー,经济舱|premium economy|business class,ビジネスクラス,商务舱|first class,ファーストクラス,头等舱
smoking: smoking,喫煙,吸烟|non-smoking,禁煙,无烟
`);

/** The part of a code base that a convention is about. Conventions for different ones stand side by side. */
export const findElements = phraseFinder(`
element: variable,variables,var,vars,変数,变量|function,functions,関数,函数|method,methods,メソッド|class,classes,クラス,类名|attribute,attributes,property,properties,field,fields,属性,プロパティ,字段|argument,arguments,parameter,parameters,args,params,引数,参数|constant,constants,定数,常量|interface,interfaces|enum,enums|component,components,コンポーネント,组件|hook,hooks|file,files,filename,filenames,ファイル名,文件名|folder,folders,directory,directories|table,tables,テーブル,表名|column,columns,カラム,列名|branch,branches,ブランチ,分支|module,modules|test,tests|endpoint,endpoints,route,routes,url,urls|key,keys|private|public|static|global|boolean,booleans|async
`);

/** Kinds of which a user may like several, but asks for one at a time. */
export const findTastes = phraseFinder(`
genre: comedy,comedies,comic,コメディ,喜剧|drama,dramas|horror,scary,ホラー,恐怖片|thriller,thrillers,suspense,サスペンス,悬疑|romance,romantic,恋愛,爱情片|adventure|action movie,action movies,action film,アクション,动作片|sci-fi,scifi,science fiction,科幻|fantasy,ファンタジー|mystery,detective,ミステリー|documentary,documentaries,纪录片|animation,animated,cartoon,アニメ,动画片|biography,biographical
music: rock,ロック,摇滚|jazz,ジャズ,爵士|pop,ポップス|classical,クラシック,古典|hip hop,hip-hop,rap|country music|blues|metal|folk|electronic,techno
sport: football,soccer,サッカー,足球|baseball,野球,棒球|basketball,バスケ,篮球|tennis,テニス,网球|hockey|golf,ゴルフ
cuisine: mexican|thai,タイ料理,泰国菜|indian,インド料理|vietnamese|greek|mediterranean|sushi,寿司|ramen,ラーメン|pizza,ピザ|burger,burgers|barbecue,bbq,焼肉,烧烤|seafood,海鮮,海鲜|steak,steakhouse|和食,日本料理,日料|洋食,西餐|中華|イタリアン|フレンチ|居酒屋|カフェ|火锅|川菜|粤菜
price: cheap,inexpensive,affordable,安い,格安,便宜|moderate,mid-range,中等|expensive,pricey,luxury,高級,高档
lodging: hostel,ホステル,青旅|motel|apartment,公寓|旅館|民宿
transport: by train,電車,新幹線,高铁,火车|by bus,バス,大巴|by plane,飛行機,飞机|by car,レンタカー,自驾|by taxi,タクシー,出租车
`);
