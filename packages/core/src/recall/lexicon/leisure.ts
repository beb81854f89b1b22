/** Travel, entertainment, sport and hobbies. `parse-topics.ts` describes the format. */
export const LEISURE = `
# travel trip vacation holiday journey visit 旅行 旅 出張 旅游 出差
hotel accommodation lodging stay ホテル 宿 宿泊 酒店 住宿 宾馆: hostel motel resort inn airbnb guesthouse suite cabin
  villa lodge booking reservation checkin amenity lobby concierge room pool campsite campground rental homestay dorm
  bunk chalet cottage bungalow yurt tent rv chain boutique_hotel all_inclusive floor elevator balcony marriott hilton
  旅館 民宿 温泉 部屋 泊 房间 入住
flight fly airline 飛行機 航空 飞机 航班: plane airplane airport layover nonstop aisle window_seat legroom boarding
  luggage baggage passport visa jet_lag turbulence economy_class business_class red_eye stopover connecting seat
  helicopter 空港 机场 机票 签证
transport transportation transit commute get_around 交通 移動 出行: bus train subway metro tram taxi cab uber rideshare
  ferry boat ship cruise railway rail station shuttle bicycle bike scooter drive car flight fly plane traffic fare route
  seasick motion_sickness carpool coach rental_car lyft motorbike moped walk ticket toll highway passenger driver sail
  yacht public_transit 電車 新幹線 バス タクシー 地下鉄 駅 地铁 火车 高铁 公交 出租车
sightseeing attraction itinerary destination tour activity 観光 名所 景点 游玩: tourist museum gallery monument landmark
  castle palace cathedral temple ruins historic guide excursion souvenir theme_park amusement zoo nightlife backpacking
  abroad crowd crowded heights explore touristy cultural culture heritage architecture shrine tower viewpoint aquarium
  market roller_coaster adventure hidden_gem getaway altitude 博物館 美術館 城 神社 寺 公園 博物馆 门票 公园 古迹
country abroad 国 海外 国家 国外: america usa canada mexico brazil argentina peru colombia chile england britain uk
  ireland scotland france germany italy spain portugal greece netherlands switzerland austria sweden norway denmark
  finland iceland poland russia turkey egypt morocco kenya india china japan korea thailand vietnam indonesia singapore
  australia zealand europe asia africa 日本 中国 アメリカ 韓国 美国 英国 法国 欧洲
city town 都市 街 城市: london paris rome berlin madrid barcelona lisbon amsterdam vienna prague dublin edinburgh
  istanbul dubai tokyo kyoto osaka seoul beijing shanghai bangkok bali sydney toronto vancouver montreal new_york nyc
  boston chicago seattle miami francisco angeles vegas austin denver atlanta detroit rio 東京 大阪 京都 札幌 福岡 名古屋
  北京 上海 广州 深圳 成都
state region 地方 地区: california texas florida oregon washington colorado arizona nevada utah alaska hawaii michigan
  ohio georgia virginia carolina minnesota midwest coast 北海道 沖縄
outdoors outdoor nature 自然 アウトドア 户外: hike trail camp tent campfire mountain forest woods lake river waterfall
  beach ocean sea island desert canyon park picnic fishing kayak canoe climb trek wilderness sunset sunrise scenery
  countryside road_trip roadtrip ski snow snorkel scuba dive raft sail surf cave volcano glacier jungle rainforest
  valley cliff wildlife safari zipline 山 海 登山 キャンプ 爬山 露营 海边
weather climate season 天気 季節 天气 季节: rain snow sunny storm wind humid humidity hot cold heat tropical winter
  summer spring autumn flood temperature 雨 雪 暑い 寒い 夏 冬 下雨

# vehicle car automobile 車 自動車 汽车 车
car vehicle drive 車 運転 汽车 开车: sedan suv truck pickup van minivan hatchback coupe convertible motorcycle hybrid ev
  electric diesel gasoline petrol fuel mileage mpg engine transmission horsepower tire brake wheel dealership garage
  mechanic parking toyota honda ford tesla bmw audi mercedes ferrari subaru automatic manual_transmission clutch sunroof
  dashboard seat trunk awd fuel_efficient emission lease autopilot self_driving cruise_control jeep volvo volkswagen
  hyundai kia nissan chevrolet porsche lexus 駐車 燃費 停车 油耗 电动车

# entertainment fun leisure 娯楽 娱乐
movie film cinema 映画 电影: actor actress director screenplay script sequel trilogy blockbuster documentary animation
  anime subtitle dubbed hollywood oscar theater watch superhero marvel disney remake franchise reboot cgi
  black_and_white indie cast scene screen trailer spoiler 俳優 監督 字幕 アニメ 演员 导演
show series television tv 番組 ドラマ 电视剧 节目: episode sitcom netflix hulu streaming binge watch reality_tv
  soap_opera documentary cartoon anime podcast youtube channel cliffhanger season finale miniseries laugh_track hbo
  broadcast cast テレビ 動画 综艺 视频
genre ジャンル 类型: horror comedy drama thriller romance mystery fantasy sci_fi scifi science_fiction crime western
  dystopian supernatural violence violent gore scary plot character protagonist storyline ending action adventure war
  spy detective vampire ghost monster alien magic superhero historical period satire romantic tragedy suspense dark
  slapstick profanity explicit narrative ホラー コメディ 恐怖 喜剧 科幻
book read literature 本 読書 书 读书 阅读: novel author fiction nonfiction biography memoir autobiography poetry poem
  chapter paperback hardcover ebook audiobook kindle library bookstore bestseller comic manga magazine story narrator
  self_help fictional prose essay anthology graphic_novel classic series sequel narration first_person young_adult
  literary writer 小説 漫画 作家 小说 作者
music song listen 音楽 曲 音乐 歌: album band singer musician artist playlist concert gig lyrics melody vocal rock pop
  jazz blues classical rap hip_hop metal punk folk reggae techno edm electronic opera orchestra choir acoustic spotify
  vinyl karaoke sing tune soundtrack country_music soul funk disco gospel ambient indie kpop instrumental autotune
  auto_tune remix beat rhythm synth composer symphony dj radio festival loud ライブ 歌手 カラオケ 演唱会 乐队
instrument 楽器 乐器: guitar piano violin cello drum flute clarinet saxophone trumpet ukulele bass harp harmonica ピアノ
  ギター 钢琴 吉他 小提琴
game gaming gamer ゲーム 游戏: videogame video_game console playstation xbox nintendo steam multiplayer single_player
  rpg mmo mmorpg fps shooter platformer roguelike strategy puzzle simulation sandbox open_world esports arcade vr pixel
  quest microtransaction loot controller tournament board_game chess poker cards tabletop dice minecraft co_op pvp
  online_play turn_based battle_royale survival stealth racing combat boss grind level graphics player permadeath dlc
  mod pc switch 将棋 麻将 桌游
sport athletic athlete スポーツ 体育 运动: football soccer basketball baseball tennis golf hockey rugby cricket
  volleyball badminton boxing wrestling ski snowboard skate surf swim cycling climbing racing marathon league
  championship playoff team coach stadium match score nba nfl olympics referee athletics gymnastics archery fencing
  rowing softball lacrosse bowling triathlon contact_sport fan player ball competitive サッカー 野球 テニス 水泳 試合
  足球 篮球 游泳 比赛
martial_arts 武道 武术: karate judo taekwondo kickboxing boxing kung_fu aikido jiu_jitsu 空手 柔道
art artwork creative 芸術 美術 艺术: paint draw sketch sculpture pottery ceramics clay canvas watercolor portrait
  abstract gallery exhibition mural illustration calligraphy photography artist 絵 写真 画 摄影 展览
performance perform 舞台 演出: dance ballet salsa choreography theater theatre musical stage audition rehearsal standup
  comedian circus cabaret broadway nightclub ダンス 舞蹈 跳舞
hobby pastime activity interest 趣味 爱好: paint draw pottery knit sew crochet woodworking craft diy garden cook bake
  read write photography collect hike camp fishing run swim bike yoga dance sing gaming chess travel surf ski climb
  volunteer
writing write 執筆 写作: blog essay article journal diary story poem novel screenplay script draft manuscript publish
  editor letter 日記 記事 文章
award prize achievement accomplishment 賞 奖: trophy medal win winner champion finalist contest competition recognition
  milestone certificate 優勝 冠军
`;
