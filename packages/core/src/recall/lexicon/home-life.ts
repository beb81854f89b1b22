/** Food, health, people and the home. `parse-topics.ts` describes the format. */
export const HOME_LIFE = `
# food eat meal 食事 食べ 料理 食べ物 吃 食物 饮食 美食
restaurant dine dining eatery レストラン 飲食店 外食 餐厅 餐馆 饭店: cafe bistro diner buffet takeout takeaway menu
  waiter brunch lunch dinner supper breakfast steakhouse pizzeria canteen michelin tasting fast_food street_food
  food_truck hungry foodie reservation tavern trattoria izakaya gourmet culinary server patio franchise drive_thru
  communal_seating appetizer entree 居酒屋 ランチ ディナー 夕食 昼食 朝食 カフェ 定食 午餐 晚餐 早餐 晚饭 午饭 外卖 菜单
  聚餐 人均
cook recipe レシピ 自炊 做饭 菜谱 烹饪: kitchen oven stove bake roast grill fry boil steam simmer microwave ingredient
  chef homemade leftovers grocery cookbook barbecue bbq marinate sauce seasoning skillet potluck 調理 食材 厨房 烤 炒
diet dietary nutrition 食事制限 忌口 营养: vegan vegetarian pescatarian keto ketogenic paleo halal kosher gluten celiac
  coeliac lactose dairy allergy allergic intolerant intolerance calorie carb carbohydrate protein sodium sugar fat
  cholesterol organic fasting plant_based diabetic diabetes edible consume additive preservative msg gmo salt fiber
  processed artificial sweetener dye whole_grain grain legume fodmap raw fermented probiotic nutrient macro アレルギー
  ベジタリアン ビーガン ヴィーガン 糖質 グルテン カロリー 过敏 素食 吃素 清真 麸质 乳糖 热量
dish cuisine 菜 菜系: pizza pasta spaghetti lasagna risotto burger sandwich salad soup stew curry taco burrito sushi
  ramen noodle dumpling rice bread tofu omelette egg cheese cereal oatmeal kebab paella casserole fries thai italian
  mexican indian korean vietnamese greek mediterranean french_food asian falafel hummus pho kimchi gravy mayonnaise
  vinegar fried 和食 洋食 中華 寿司 ラーメン うどん そば カレー 天ぷら 焼肉 パン 卵 火锅 饺子 面条 米饭 川菜 粤菜 烧烤
  小吃 鸡蛋
meat 肉: beef pork chicken lamb steak bacon ham sausage turkey veal duck poultry ribs offal venison mutton jerky salami
  meatball gelatin lard 牛肉 豚肉 鶏肉 猪肉 鸡肉 羊肉 烤鸭
seafood 魚介 海鮮 海鲜: fish shellfish shrimp prawn crab lobster oyster clam mussel salmon tuna squid scallop octopus
  cod anchovy sardine sashimi caviar 魚 刺身 エビ カニ 鱼 虾 蟹
vegetable veggie 野菜 蔬菜: tomato potato onion garlic carrot broccoli spinach lettuce mushroom cucumber cabbage bean
  lentil corn eggplant kale soy avocado olive wheat nightshade celery pea beet radish zucchini pumpkin squash asparagus
  cauliflower chickpea quinoa oat barley rye トマト 玉ねぎ きのこ 小麦 香菜 洋葱 蘑菇 土豆
fruit nut 果物 水果 坚果: apple banana orange berry strawberry blueberry grape mango peach lemon citrus pineapple melon
  cherry coconut peanut almond walnut cashew sesame pear plum kiwi lime watermelon raspberry raisin fig hazelnut pecan
  pistachio りんご いちご ピーナッツ ナッツ 苹果 香蕉 花生 芒果
dessert snack sweets treat デザート お菓子 甜点 零食: cake cookie pie chocolate candy ice_cream icecream pudding pastry
  muffin cupcake brownie tart donut pancake vanilla caramel honey butter cream yogurt chips popcorn bakery ケーキ チョコ
  アイス 蛋糕 巧克力
flavor flavour taste 味 口味: spicy spice sweet sour salty bitter savory bland chili pepper herb cilantro cinnamon
  ginger delicious tasty yummy greasy 辛い 甘い 美味しい 辣 甜 清淡 好吃
drink beverage 飲み物 飲む 饮料 喝: coffee tea espresso latte caffeine decaf juice soda smoothie milk water beer wine
  whiskey vodka cocktail alcohol alcoholic sober bar pub brewery winery コーヒー お茶 酒 ビール ワイン 牛乳 咖啡 茶 啤酒
  牛奶

# health healthy wellness wellbeing 健康 体調 身体
illness disease sick ailment 病気 疾病 生病: flu fever cough infection cancer asthma diabetes arthritis migraine
  headache nausea chronic symptom diagnosis blood_pressure hypertension heart stomach gastritis epilepsy obesity
  dementia virus allergy pregnant pregnancy reflux ulcer insomnia vertigo seizure anemia kidney liver thyroid rash
  condition 風邪 熱 頭痛 喘息 糖尿病 高血圧 花粉症 妊娠 感冒 发烧 头疼 哮喘 高血压 怀孕
injury injure accident 怪我 受伤: hurt pain ache sore sprain fracture wound knee ankle shoulder wrist hip joint spine
  leg arm neck back_pain crutches rehab physiotherapy recover 痛い 腰痛 膝 骨折 疼 膝盖
medicine medical treatment remedy 医療 治療 医疗 治疗: doctor hospital clinic nurse dentist surgery prescription
  medication pill drug antibiotic penicillin aspirin ibuprofen painkiller vaccine supplement vitamin pharmacy checkup
  dose herbal holistic acupuncture needle 病院 医者 薬 手術 医院 医生 药 手术
disability accessibility 障害 无障碍: wheelchair blind deaf colorblind dyslexia dyslexic adhd autism mobility impairment
  stairs hearing eyesight 車椅子 轮椅
exercise fitness workout 運動 运动 锻炼 健身: gym run jog yoga pilates cardio weights weightlifting lifting strength
  stretch treadmill squat aerobics crossfit hiit marathon swim cycling walk muscle trainer lose_weight weight_loss zumba
  sweat dumbbell barbell kettlebell bodyweight endurance high_impact low_impact intensity interval rowing jump routine
  筋トレ ジム ヨガ ランニング 散歩 ダイエット 跑步 瑜伽 减肥 散步
stress relax unwind destress ストレス リラックス 压力 放松: anxiety anxious depression therapy therapist counseling
  counselor meditation meditate mindfulness calm burnout mental self_care journaling breathing massage spa peace panic
  overwhelmed therapeutic escape recharge retreat aromatherapy sauna soothing quiet 不安 瞑想 焦虑 冥想 心理
sleep 睡眠 睡觉: insomnia nap bedtime mattress pillow melatonin snore tired wake alarm night_owl rest 眠れ 寝る 失眠
  熬夜
beauty skincare cosmetics grooming 美容 化粧 护肤 化妆: skin makeup lipstick mascara foundation moisturizer sunscreen
  serum cleanser lotion acne eczema shampoo conditioner hair haircut hairstyle salon nail perfume cologne fragrance
  scent scented soap deodorant shave razor paraben sulfate cruelty dye tattoo retinol toner exfoliate wrinkle pore oily
  dry_skin facial lip eyeliner manicure beard curly essential_oil silicone 肌 髪 香水 皮肤 头发

# people relationship 人間関係 关系
family relative 家族 家人 家庭: mother mom mum father dad parent sister brother sibling grandmother grandma grandfather
  grandpa grandparent aunt uncle cousin niece nephew wife husband son daughter kid child 母 父 両親 兄 姉 弟 妹 祖母
  祖父 妈妈 爸爸 父母 哥哥 姐姐 奶奶 爷爷
child kid parenting 子供 子ども 育児 孩子 育儿: son daughter baby toddler infant teenager newborn daycare kindergarten
  nanny diaper stroller toy playground adoption childhood youngest 息子 娘 赤ちゃん 儿子 女儿 宝宝 小孩
partner romance marriage marital 恋愛 結婚 恋爱 结婚: wife husband spouse girlfriend boyfriend fiance fiancee wedding
  married engaged propose dating single divorce breakup anniversary honeymoon romantic 妻 夫 彼女 彼氏 老婆 老公 女朋友
  男朋友
friend social socialize 友達 友人 朋友 社交: buddy pal mate neighbor roommate colleague coworker meetup club hang_out
  introvert extrovert shy crowd crowded gathering lonely stranger networking 同僚 同事 邻居
celebration event occasion イベント お祝い 活动 庆祝: party birthday wedding anniversary festival parade ceremony fair
  convention conference christmas thanksgiving halloween easter graduation reunion gala fireworks gift 誕生日 祭り
  プレゼント 生日 节日 礼物
emotion feeling feel mood 気持ち 感情 心情 感觉: happy sad angry proud excited scared afraid nervous grateful thankful
  lonely joy upset frustrated disappointed thrilled worried relieved awe 嬉しい 悲しい 开心 难过
death loss grief 死 去世: die passed_away funeral mourn grave memorial widow 亡くな 葬式
religion faith religious spiritual 宗教 信仰: church mosque temple synagogue pray god bible christian muslim jewish
  buddhist hindu atheist worship ramadan sabbath 教会 寺 神社
identity 性別 性别: gender transgender gay lesbian queer nonbinary pronoun ethnicity nationality heritage immigrant
charity volunteer cause ボランティア 寄付 慈善 志愿: donate donation fundraiser nonprofit shelter homeless community
  activism activist mentor campaign awareness outreach

# home household 家 住まい 家居
housing residence 住宅 住所 住房: house apartment condo rent lease landlord mortgage neighborhood suburb downtown
  relocate hometown real_estate property bedroom マンション アパート 家賃 引っ越し 房子 公寓 房租 搬家
furniture decor decorate interior 家具 インテリア 装修: sofa couch chair table desk bed shelf cabinet wardrobe rug
  carpet curtain lamp lighting wallpaper cushion minimalist rustic renovate remodel flooring tile living_room bathroom
  bedroom candle wood bedding dresser stool armchair bookshelf countertop blinds drapes upholstery velvet marble glass
  metal ornament clutter storage antique fixture ソファ 机 椅子 沙发 桌子
appliance chore housework 家電 家事 家电 家务: vacuum dishwasher laundry washer dryer fridge refrigerator blender kettle
  toaster cookware detergent bleach cleaning mop heater thermostat air_conditioner purifier plumbing declutter
  smart_home alexa doorbell lock fan humidifier freezer dust mold chemical cleaner 掃除 洗濯 冷蔵庫 打扫 洗衣 冰箱 空调
garden plant 庭 植物 园艺: flower rose tulip sunflower orchid succulent cactus tree shrub lawn yard backyard soil seed
  compost fertilizer pesticide weed houseplant balcony pollen bloom farm fern lily daisy lavender ivy vine herb mulch
  hedge landscaping perennial watering greenhouse 花 树

# animal pet 動物 ペット 动物 宠物
dog 犬 狗: puppy pup pooch canine labrador retriever poodle terrier bulldog husky beagle shepherd chihuahua leash bark
  breed kennel 子犬 小狗
cat 猫: kitten kitty feline litter siamese tabby 子猫 猫咪
pet ペット 宠物: dog puppy pup cat kitten hamster rabbit guinea_pig parrot bird goldfish turtle tortoise snake lizard
  reptile ferret rodent aquarium cage vet veterinarian fur furry dander hypoallergenic shed adopt rescue groomer kibble
  mouse rat gerbil gecko frog canary fish kennel breeder feather paw claw 犬 猫 うさぎ 狗 兔子
animal wildlife 動物 动物: horse cow sheep goat pig deer bear wolf fox lion tiger elephant monkey whale dolphin shark
  eagle bird insect spider bee butterfly zoo safari dog cat turtle snake 馬 鳥 動物園 马 鸟 熊猫

# shop buy purchase 買い物 購入 购物 买
clothes clothing fashion outfit wear apparel attire 服 ファッション 衣服 穿: shirt blouse dress skirt pants trousers
  jeans shorts jacket coat sweater hoodie suit tie scarf hat glove sock uniform swimsuit leggings sleeve wardrobe fabric
  cotton wool silk linen polyester leather denim synthetic garment formal casual vintage tee cardigan blazer gown vest
  pajamas underwear lingerie activewear collar zipper pattern stripe plaid floral fur suede nylon cashmere lace tight
  baggy logo style シャツ スカート コート 衬衫 裙子 裤子 外套
shoe footwear 靴 鞋: sneaker boot sandal heel loafer slipper trainers sole スニーカー
accessory jewelry jewellery アクセサリー 首饰: necklace bracelet earring ring pendant wristwatch handbag purse wallet
  backpack bag belt sunglasses gold silver nickel diamond 時計 指輪 手表 项链 包
color colour 色 颜色: red blue green yellow purple pink orange black white gray grey brown beige neon pastel 赤 青 白 黒
  红色 蓝色
store retailer brand 店 商店 品牌: mall boutique supermarket market outlet thrift secondhand second_hand discount coupon
  sale delivery shipping refund warranty luxury designer handmade amazon product 通販 割引 网购 折扣
gadget electronics device technology tech 機器 电子产品 设备: phone smartphone iphone android laptop computer tablet
  ipad macbook headphones earbuds speaker camera monitor keyboard mouse printer router smartwatch wearable charger
  battery bluetooth wireless touchscreen screen television console apple samsung headset smart_tv projector drone webcam
  microphone tracker gps usb hdmi wifi oled display processor storage windows google sony スマホ パソコン イヤホン 手机
  电脑 耳机 相机
sustainability environment eco 環境 环保: sustainable recycle plastic waste carbon emission climate renewable solar
  ethical biodegradable reusable pollution disposable fair_trade footprint
`;
