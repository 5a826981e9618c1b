//! Sign-in and permissions, services, storage, interfaces and games.

use super::{Idea, idea};
use crate::TopicKind::*;

pub const IDEAS: &[Idea] = &[
    idea(
        "token",
        Access,
        1.4,
        "generate token|create token|sign token|issue token|create jwt|generate jwt|令牌",
        "jwt sign|jwts builder|jwt create|jwt encode|create access token|jwt security token|\
         jwt new with claims|sign jwt",
    ).needing("jwt*|expir*|exp|secret|sign*|uuid|random*"),
    idea(
        "hashing",
        Access,
        1.1,
        "hash password|encrypt password|hashed password*|密码加密",
        "bcrypt hash*|bcrypt gen*|bcrypt generate*|hashpw|password hash+password verify|\
         password hash+password default|password encoder encode|generate password hash|\
         make password|argon2|pbkdf2*|md5*+password+user*|md5*+password+email|md5*+pwd+user*|sha256*+password+user*",
    ),
    idea(
        "outside-sign-in",
        Access,
        0.9,
        "google sign in|sign in with google|oauth*|wx login|wechat login|微信登录",
        "google strategy|google auth provider|google sign in|jscode2session|wx login|\
         sign in with credential",
    ),
    idea(
        "guard",
        Access,
        1.4,
        "auth+filter|login filter|jwt filter|auth interceptor|login interceptor|\
         jwt interceptor|token interceptor|auth middleware|require auth|require admin|\
         require role|authenticate token|login required|protected route|private route|\
         auth guard|check permission|has permission|authorize|authorise|登录拦截|鉴权|\
         权限校验",
        "router before each+token|router before each+auth*|router before each+login|\
         header+isset session|authorize http requests|authorize requests|\
         jwt verify|authorization+next|get header+authorization|chain do filter+session+redirect",
    ),
    idea("roles", Access, 0.9, "", "admin+role+if|is admin+if|user type+admin+if|create policy"),
    idea(
        "login",
        Access,
        1.15,
        "login|log in|sign in|signin|登录|登陆",
        "sign in with email and password|password verify|check password hash+session",
    )
    .needing("password|pwd|passwd|credential*|token"),
    idea(
        "one-time-code",
        Access,
        1.05,
        "captcha|verification code|verify code|send code|otp|reset password|forgot password|\
         验证码|找回密码",
        "",
    )
    .needing("expir*|ttl|random*|rand|redis|session|timeout"),
    idea("rate-limit", Access, 1.1, "rate limit*|throttle*|限流", "rate limit|rate limiter").needing("limit*|window|count*|last*"),
    idea(
        "cipher",
        Algorithm,
        1.1,
        "encrypt*|decrypt*|cipher|rsa|aes|加密|解密",
        "cipher get instance|create cipheriv|aes new",
    ).needing("key|cipher|decrypt*|iv"),
    idea(
        "transaction",
        Data,
        1.25,
        "",
        "set auto commit|begin transaction|start transaction|transaction atomic|\
         run transaction|prisma transaction|transactional|rollback+commit",
    ),
    idea(
        "last-one",
        Feature,
        1.3,
        "borrow*|reserve|book seat|book room|book ticket|create booking|create reservation|\
         make reservation|create appointment|enroll*|select course|choose course|place order|\
         create order|submit order|checkout|seckill|buy ticket|借书|借阅|选课|预约|预订|\
         下单|订票|购票|秒杀",
        "",
    )
    .needing("stock|capacity|remain*|available|seat*|quantity|conflict*|count|num"),
    idea(
        "giving-back",
        Feature,
        1.15,
        "refund*|cancel order|cancel booking|cancel reservation|return book|drop course|\
         change ticket|退票|退款|改签|退课|还书|取消订单",
        "",
    )
    .needing("status|stock|balance|amount|delete|remove"),
    idea(
        "payment",
        Feature,
        1.15,
        "pay|payment|transfer money|withdraw|recharge|支付|转账|充值|取款|结算",
        "alipay trade*|stripe checkout|payment intents",
    )
    .needing("balance|amount|price|money|total"),
    idea(
        "review-flow",
        Feature,
        1.1,
        "approve*|reject application|audit|moderat*|review application|update status|\
         change status|update order status|审核|审批",
        "",
    )
    .needing("if+status|if+state|case+status"),
    idea("clash", Algorithm, 1.2, "conflict*|overlap*|check availability|available slots|冲突", "")
        .needing("start+end|begin+end|start+finish"),
    idea(
        "upload",
        Feature,
        1.1,
        "upload*|上传",
        "multer|move uploaded file|transfer to+original filename|request files|secure filename|\
         upload bytes|put file|wx upload file",
    )
    .needing("filename|file name|uuid|bucket|storage|transfer to|save+file|write+file"),
    idea("download", Feature, 0.6, "download*|offline|下载|离线", "download task")
        .needing("file manager|move item|output stream|write+file|cache*"),
    idea(
        "spreadsheet",
        Feature,
        0.7,
        "import excel|import csv|export excel|export csv|export pdf|generate pdf|导入|导出",
        "xssfworkbook|hssfworkbook|easy excel|load workbook|html2canvas|js pdf",
    )
    .needing("csv|sheet|cell|workbook|pdf|row"),
    idea(
        "base64",
        Design,
        0.95,
        "",
        "base64 encode|to base64 string|read as data url|encode to string+base64",
    ),
    idea(
        "live",
        Feature,
        1.3,
        "on message|handle text message|websocket*|web socket",
        "io emit|io to|server endpoint|convert and send|group send|get basic remote|\
         socket broadcast|socket join",
    )
    .needing("broadcast*|emit|send*"),
    idea(
        "listening",
        Design,
        1.4,
        "",
        "add value event listener|add snapshot listener|on snapshot|snapshots+collection",
    ),
    idea(
        "model-call",
        Feature,
        1.4,
        "call llm|call claude|call openai|call gemini|chat completion*|大模型",
        "chat completions|messages create|generate content|chat client prompt|llm invoke|\
         role+system+content+messages",
    ),
    idea(
        "retrieval",
        Algorithm,
        1.2,
        "chunk text|split text|retrieve*|rerank*|检索",
        "similarity search|as retriever|faiss|text splitter",
    )
    .needing("chunk*|passage*|document*|context|embed*+query"),
    idea(
        "streaming",
        Feature,
        1.15,
        "stream chat|stream response|流式",
        "sse emitter|streaming response+media type|get reader+decode",
    )
    .needing("emitter|yield|reader|flush|chunk"),
    idea(
        "outside-api",
        Feature,
        0.95,
        "",
        "requests get|requests post|urlsession shared|rest template|retrofit builder|\
         ok http client|http client send|http client get async|http client post async|\
         http get+uri parse|web request create|new http client|new rest client|open connection+url|fetch+https|axios get+https",
    ),
    idea(
        "cache",
        Design,
        1.4,
        "cache*|memoiz*",
        "ops for value get+ops for value set|cacheable|redis get+redis set*|cache get+cache set|\
         cache get+cache put",
    )
    .needing("expir*|ttl|invalidate|evict|clear|stale|remove"),
    idea(
        "paging",
        Feature,
        0.7,
        "paginat*|load more|分页",
        "page helper start page|offset+limit+page|slice+page size|skip+limit+page",
    )
    .needing("offset|limit|slice|skip|page size"),
    idea("search", Feature, 0.8, "search|apply filters|fuzzy*|搜索|模糊查询|筛选", "")
        .needing("like|ilike|icontains|contains|includes|index of|regex*|strstr|lower*|similar*"),
    idea(
        "waiting-for-typing",
        Feature,
        1.1,
        "",
        "clear timeout+set timeout+search|clear timeout+set timeout+query|\
         scheduled timer+invalidate+search*|use debounce|debounce+search",
    ),
    idea(
        "timer-job",
        Design,
        1.4,
        "",
        "scheduled+cron|scheduled+fixed*|cron schedule|add job|schedule at fixed rate|\
         periodic work request*|alarm manager",
    ),
    idea(
        "notifying",
        Feature,
        0.9,
        "send notification|create notification|notify user*|send mail|\
         send email|通知|提醒",
        "notification compat builder|send mail",
    ).needing("notify|push|insert|create|save|mail*|email|schedule*"),
    idea(
        "recommending",
        Algorithm,
        1.3,
        "recommend|get recommend*|generate recommend*|match score|collaborative*|推荐|相似度|\
         协同过滤",
        "",
    )
    .needing("similar*|score*+weight*|sort*|rank*"),
    idea(
        "totals",
        Data,
        0.95,
        "statistic*|leaderboard|ranking|统计|排行",
        "group by+select+count|group by+select+sum|group by+select+avg|aggregate+group",
    )
    .needing("sum|count+group|count+for|total+for|avg|average|mean"),
    idea("joining", Data, 0.6, "", "join+select+where"),
    idea(
        "query-building",
        Data,
        1.1,
        "build where*|build query|build sql|generic crud|拼接",
        "sql append|where 1 1",
    ).needing("sql|where|select"),
    idea(
        "stored-logic",
        Data,
        1.25,
        "触发器|存储过程",
        "create trigger|create procedure|create or replace trigger|\
         create or replace procedure|create or replace function|create definer",
    ),
    idea("connection", Design, 0.7, "connection pool|连接池", "create pool"),
    idea(
        "on-device",
        Data,
        1.05,
        "",
        "user defaults standard|get shared preferences|shared preferences get instance|\
         player prefs set*|async storage set item|room database builder|\
         local storage set item+stringify|set storage sync",
    ),
    idea(
        "saving",
        Data,
        0.7,
        "save game|load game|save to file|load from file|save data|write file|read file|serialize|\
         deserialize|存档|读档|写入文件|读取文件|保存到文件",
        "object output stream+file*|fwrite+fopen+sizeof+next|pickle dump",
    ).needing("fopen|fscanf|fwrite|fread|getline|write line|pickle|csv|ofstream|ifstream|json*+file*|json*+open|object+stream|split+line*"),
    idea(
        "removing",
        Data,
        1.1,
        "delete user|delete account|delete post|delete category|delete course|delete student|\
         delete book|delete product|删除用户|删除账号",
        "",
    ),
    idea(
        "toggling",
        Feature,
        1.1,
        "toggle like|toggle favorite|like post|upvote|vote|follow user|点赞|收藏|投票|关注",
        "",
    ),
    idea(
        "nesting",
        Data,
        1.05,
        "build tree|build comment tree|nested comment*|树形",
        "parent id+children push|parent id+children append|parent id+set children|\
         parent id+get children|parent id+replies",
    ).needing("parent*|pid|children"),
    idea("cart", Feature, 0.65, "add to cart|update cart|add cart|购物车", "").needing("quantity|qty|num|count|price"),
    idea(
        "scanning",
        Feature,
        1.15,
        "barcode*|qr code|qrcode*|scan qr|扫码|二维码",
        "barcode scanning|mobile scanner|scan code|qrview*",
    ).needing("scan*|camera|decode*"),
    idea(
        "location",
        Feature,
        1.05,
        "nearby|haversine|geocod*|定位|附近",
        "geolocation+get current position|geolocator|fused location*|request location updates|\
         cllocation manager|wx get location",
    ).needing("permission*|position|gps|get location|location manager"),
    idea(
        "playback",
        Feature,
        1.1,
        "play next|next track|next song|play track|play song|播放",
        "avplayer|exo player|new media player",
    ).needing("track|song|video|playlist|progress|position|index|pause*"),
    idea("undoing", Design, 1.4, "undo|redo|撤销|悔棋", "").needing("stack|history|pop*"),
    idea(
        "dragging",
        Feature,
        0.8,
        "on drag end|handle drop|handle drag end|drag drop|拖拽|拖动",
        "data transfer get data",
    )
    .needing("reorder*|splice|client x|offset*|position|index"),
    idea("carousel", Feature, 0.85, "carousel|slideshow|轮播", "clone node+set interval").needing("index|current|interval|offset|left"),
    idea(
        "animating",
        Feature,
        0.9,
        "animate|easing|tween|动画",
        "request animation frame|set interval+clear interval+offset*",
    ),
    idea(
        "announcing",
        Design,
        0.7,
        "notify observers|notify listeners|event bus|观察者",
        "notification center default post|event bus+post|fire property change|bus emit",
    ),
    idea("factory", Design, 0.6, "factory|工厂", "").needing("case+new|if+new"),
    idea(
        "interceptor",
        Design,
        0.7,
        "",
        "interceptors response use|interceptors request use|rest controller advice|\
         exception handler+class",
    ),
    idea("retrying", Design, 1.05, "retry*|backoff|reconnect*|重试|重连", "")
        .needing("attempt*|retries|retry count|backoff|sleep|delay"),
    idea(
        "scraping",
        Feature,
        1.1,
        "crawl*|scrape*|spider|爬取|爬虫",
        "beautiful soup|jsoup connect|find elements|response xpath",
    ),
    idea(
        "collision",
        Algorithm,
        1.15,
        "collision*|collide*|hit test|on trigger enter*|碰撞",
        "colliderect|spritecollide|groupcollide",
    )
    .needing("intersect*|overlap*|distance|radius|bounds|rect|normal|damage|health|hit"),
    idea(
        "movement",
        Feature,
        1.0,
        "move player|player movement|handle movement|apply gravity|跳跃",
        "jump+velocity|gravity+velocity|add force|move and slide|is grounded",
    ),
    idea(
        "spawning",
        Algorithm,
        1.05,
        "spawn*|generate level|generate map|generate dungeon|generate terrain|place mines|\
         生成地图|随机生成|布雷|generate maze|生成迷宫",
        "",
    )
    .needing("instantiate|spawn*|enemy|enemies|mine*|maze|tile*|room*|level|board|map"),
    idea(
        "opponent",
        Algorithm,
        1.15,
        "enemy ai|chase*|patrol*|ai move|computer move|best move|evaluate board|巡逻|追击|人机|估值",
        "set destination",
    ),
    idea(
        "winning",
        Algorithm,
        1.1,
        "check win*|check victory|check move|can move|is win*|check game over|checkmate|is valid move|legal move*|valid moves|\
         clear lines|胜负|输赢|判赢|消除|消行",
        "",
    ).needing("board|grid|map|row*|cell*|win*|x+y"),
    idea(
        "polling",
        Design,
        1.15,
        "poll*|轮询",
        "set interval+fetch|set interval+ajax|set interval+xmlhttp*|set interval+axios|\
         refresh interval|refetch interval",
    )
    .needing("set interval|set timeout|timer+fetch|timer+request"),
    idea(
        "shrinking",
        Design,
        1.05,
        "compress image|resize image|scale image|压缩图片",
        "create scaled bitmap|in sample size|jpeg data+compression quality|\
         image thumbnail+save",
    )
    .needing("width|quality|scale"),
    idea(
        "shared-state",
        Design,
        1.0,
        "",
        "context provider+use state|define store+actions|\
         mutable live data+post value|mutable state flow+update",
    ),
    idea(
        "damage",
        Feature,
        1.05,
        "take damage|apply damage|deal damage|calculate damage|伤害|扣血",
        "",
    )
    .needing("health|hp|life|lives|damage"),
    idea(
        "scrolling",
        Feature,
        0.95,
        "",
        "page yoffset+offset top|scroll top+offset top|scroll y+offset top|intersection observer",
    ),
    idea(
        "connected",
        Feature,
        1.4,
        "",
        "new web socket|socket emit|new event source|onmessage|ws send|socket on+set*",
    ),
    idea("tool-use", Design, 1.35, "", "tool calls|tool use+input|function call+arguments"),
    idea("session", Access, 1.2, "create session|validate session|check session|verify session|session expir*", "").needing("expir*|cookie*|uuid|random*|token"),
    idea("messaging", Feature, 1.1, "send message|create conversation|private message*|私信|聊天", "").needing("sender*|receiver*|recipient*"),
    idea("friends", Feature, 1.1, "friend request*|add friend|accept friend|accept invit*|好友", "").needing("status|pending|accept*"),
    idea("rating", Feature, 1.35, "add review|submit review|create review|rating*|评分|评价", "").needing("avg|average|mean|sum+count"),
    idea("grading", Feature, 1.1, "gpa|grade point*|grade answer*|grade quiz|check answer*|submit quiz|submit exam|绩点|判分|阅卷", "").needing("score|credit*|correct|points"),
    idea("pricing", Feature, 1.1, "discount*|coupon*|calculate total|calculate price|calculate fee|calculate fare|优惠券|折扣|计费", "").needing("price|fee|fare|discount*|coupon*"),
    idea("days", Feature, 1.1, "overdue|streak*|check in days|逾期|连续签到|连续打卡", "").needing("day*|date*"),
    idea("banning", Access, 1.1, "ban|unban|block|unblock|mute|封禁|禁言|拉黑", "").needing("user*|account|member"),
];
