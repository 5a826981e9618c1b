## What may be read.

page-scope = 可以读取“{ $project }”中的哪些内容？
page-scope-lead = 到目前为止，LearnTrace 只看了文件名、大小和忽略规则。
page-scope-inspected = 为了分清哪些是你写的，LearnTrace 已查看代码；如果勾选了 Git，也查看了提交历史。其余内容要等你点了页面末尾的按钮才会读取。
page-continue-lead = 点“继续”后，会先查看提交者和代码的编码，再在本页请你确认哪些是你做的。项目只需打开一次，学习档案、模拟答辩和读代码都能用。
page-recalled = 从名称和文件看，这应该是 { $project }，所以沿用了你上次（{ $time }）的选择。
page-recalled-news = { $count ->
        [0] 没有需要你决定的新文件。
       *[other] 之后新增了：{ $files }。
    }
page-recalled-other = 这是另一个项目
page-session-kept = 沿用上次读到的记录。如果这个会话后来还有新内容，请重新添加文件。
page-undecoded = 哪一种显示正常？
page-undecoded-lead = 有 { $count } 个源文件不是 UTF-8 编码，选定编码后才能据此提问。下面几行取自 { $path }。
page-undecoded-skip = 都不对，跳过这些文件
page-undecoded-needed = 请先在上面选择编码。
page-demo-note = 这个项目是虚构的。想看 AI 使用如何被记录，请把下方的会话文件设为“仅元数据”或“完整读取”。
page-repositories = 这个文件夹中的仓库
page-folder-allow = 再次读取原文件夹
page-folder-asking = 浏览器正在询问是否允许本页读取该文件夹，请留意地址栏附近的提示。
page-code = 源代码
page-code-lead = 出题和生成地图都要读取源码文件及项目配置文件。密钥、.env 文件、依赖、构建产物和你忽略的文件不会显示，也不会发送。代码方面，只保留名称、行号、注释的第一句和简短的摘录。
page-analyse-for-study = 读取并生成地图
page-git = 提交记录，包括说明和改动
page-git-uncommitted = 尚未提交的工作
page-git-logs = 后来被覆盖或删除的测试日志
page-git-branches = 也读取其他分支
page-documents = 文档
page-documents-none = 没有找到任务书、报告或 README。
page-logs = 测试日志
page-tick-all = 全选
page-tick-none = 全不选
page-ignored = 已被 Git 忽略
page-kind-of = { $path } 的类型
page-kind-choose = 用作…
page-kind-document = 文档
page-kind-log = 测试日志
page-kind-session = AI 会话
page-other-files = 没找到你的文档、日志或会话？
page-find-author = 查找姓名或邮箱
page-find-author-none = 没有找到这位作者。
page-find-file = 查找项目中的文件
page-encoding-hint = 文件显示乱码？选择编码
page-encoding = 这些文件的编码
page-other-folder = 换一个项目
page-sessions = AI 会话
page-sessions-lead = 每个文件默认不使用。“仅元数据”只保留每次调用的时间、工具、文件和结果，不保留提问、回答、命令和输出。“完整读取”还会把建议的代码与你的提交作比较，并允许你挑选要保留的摘录。
page-access-to = 对 { $path } 的授权
page-access-unused = 不使用
page-access-metadata = 仅元数据
page-access-full = 完整读取
page-set-ticked = 把勾选的 { $count } 个设为：
page-add-sessions = 添加会话文件
page-add-session-folder = 添加会话文件夹
page-where = 会话文件在哪里？
page-system = 操作系统
page-where-hidden = 这些文件夹默认隐藏，请把路径粘贴到选择窗口的地址栏（macOS：⌘⇧G；Linux：Ctrl+L）。如果只用过聊天网站，可以在分析之后粘贴对话。

## Whose work it is.

page-ownership = 哪些是你做的？
page-authors = 你在 Git 中的身份
page-authors-lead = 请勾选你提交时用过的每个姓名和邮箱。其他人的提交只作为背景。
page-authors-needed = 请至少勾选一个身份。
page-author-alone = 这些提交都来自 { $name }，将视为你的工作。
page-own-files-lead = 提交记录太少，所以直接根据勾选的文件提问。请取消勾选作业自带的或别人写的文件。
page-own-files-none = 没有找到源文件。档案将包含你勾选的其他内容和你自己的话。
page-bounds = 排除不属于本次作业的部分
page-bounds-lead = 均为选填。范围之外的内容只作为背景。
page-starter = 初始代码的最后一个提交
page-starter-all = 所有提交都算作初始代码，所以只会问到你还没提交的改动。如果其中有你自己的提交，请在上面选一个更早的。
page-verdicts = 代码是谁写的
page-verdicts-lead = 下面这些代码看起来不是你写的，不会用来提问。如果确实是你写的，请勾选。
page-verdicts-none = 没有发现第三方库、自动生成的代码或初始代码。
page-verdicts-own = 其余代码：与你无关的请取消勾选
page-verdicts-team = 队友的文件不必取消勾选：每一行是谁写的以 Git 记录为准，只会问到你勾选的作者写的部分。
page-verdicts-each = 逐个文件选择
page-verdicts-files = { $count } 个文件
page-starter-none = 没有初始代码
page-folder = 仅限子文件夹
page-from = 起始日期
page-to = 结束日期
page-analyse = 读取并生成问题

## Questions.

page-news = 自上次分析以来，新增 { $commits } 个提交、{ $questions } 个问题。
page-stale = 证据已失效
page-more-questions = 更多问题（{ $count }）
page-no-questions = 现有材料里找不到可问的问题，LearnTrace 也不会凭空编造。你可以自己补写做过的事，并在这里填写其余内容。
page-question-number = 第 { $number } 题，共 { $count } 题
page-state-open = 尚未回答
page-state-confirmed = 已确认
page-state-supplemented = 已更正
page-state-denied = 已否认
page-state-skipped = 已跳过
page-your-answer = 用你自己的话回答
page-confirm = 确认
page-supplement = 情况有出入
page-deny = 没这回事
page-skip = 跳过
page-choices-hint = 点“确认”，回答就会写进档案。如果问题说得不对，写下实际情况，再点“情况有出入”。回答随时可以改。
page-needs-words = 请先写下哪里有出入。
page-answer-stale = 最新的分析里已经找不到这段话所依据的证据了。你写的内容会保留；确认过的会写进上交版，并附上当时的证据和一句说明。
page-answer-reattached = 这个问题原来的证据已经不在了，你已把回答关联到别的证据。
page-answer-remove = 删除这条回答
page-answer-remove-sure = 永久删除这段话
page-reattach = 关联到别的证据
page-course-earlier = 课程要求里已经没有这个问题了。在你移走或清空之前，回答会留在上交版里。
page-course-move = 移到“{ $question }”下
page-no-questions-because = 没有找到可以问的问题。原因很可能是：
page-withdraw = 从档案里撤下
page-basis = 为什么问这个
page-uncertainty = 文件里看不出来的
page-quote-report = 引用我的报告
page-quote = 引用
page-quoted = “{ $text }”（{ $source }）
page-gaps = 目标、AI 使用与反思
page-gaps-lead = 这些内容从文件里看不出来，只能由你来写，每项写几句就够了。
page-declare-trailer = 我的部分提交说明提到了 { $tool }，把这一点写入 AI 使用声明。
page-see-record = 查看档案
page-notices = 没读到的内容（{ $count }）
page-notices-heading = 被跳过、不完整或有疑问的内容
page-change-scope = 调整读取范围
page-open-again = 重新打开项目

## The student's own moments and conversations.

page-moments = 补一件没问到的事
page-moments-lead = 如果有重要的事没被问到，请在这里打开对应的提交或事件，把它写下来。
page-more-facts = 还有 { $count } 项，可通过搜索缩小范围。
page-add-moment = 写写这件事
page-moment-title = 简短的标题
page-moment-words = 发生了什么，你有什么收获
page-moment-save = 写入档案
page-moment-saved = 已写入档案

## The side pane.

page-evidence = 证据
page-more-lines = 更多行（{ $count }）
page-show-file = 查看完整文件
page-show-diff = 查看改动
page-reopen = 这里只保存了简短的摘录。要查看完整改动，请重新打开项目。

## The record and the hand-in.

page-stage-edit = 重命名、拆分或合并
page-stage-name = 阶段名称
page-stage-split = 从这个提交开始新的阶段
page-stage-merge = 并入上一阶段
page-to-share = 导出上交版
page-share = 导出与上交
page-share-lead = 预览里就是你要交的全部内容。标题可以直接点击修改，各部分可以调整顺序或略去。
page-share-formats = 交 HTML、Word 或 Markdown，老师都能核对引用；PDF 无法核对。
page-name = 姓名
page-student-number = 学号
page-course = 课程
page-download-html = 下载 HTML
page-download-markdown = Markdown
page-print = 打印或 PDF
page-withhold = 不公开
page-masking = 隐去内容
page-mask-name = 要隐去的名字
page-mask = 隐去
page-masked = 本档案中已隐去：
page-masking-lead = 密码、学号和其他人的姓名已自动隐去。如有误判，可以恢复显示。
page-masked-in-files = 项目文件中被隐去的内容（{ $count }）
page-masked-unknown = 项目文件中被隐去的原文不会保存。如需查看或恢复，请：
page-unmask = 恢复显示
page-unmasked = 你选择了显示：
page-mask-again = 重新隐去
page-keeping = 自己留存的文件
page-keeping-lead = 档案用于分享；存档请自己保留，里面有全部分析结果，连你选了“没这回事”的问题也在内。
page-file-record = 草稿，含还没回答的问题
page-file-questions = 全部问题及其依据
page-file-archive = 存档，供你自己保留

## Privacy.

page-privacy-read = 读取什么
page-privacy-read-names = 打开文件夹时，只读取文件名、大小和忽略规则（必要时还有 Git 的大小写设置）；之后只读取你勾选的内容。
page-privacy-read-sessions = AI 会话文件必须由你逐个授权才会读取，LearnTrace 不会自己去找。
page-privacy-read-never = .env、私钥等看名字就是机密的文件一律不读。项目中的内容不会被运行，唯一的例外是你在练习中点击运行时，在沙箱里运行一个能独立运行的函数。
page-privacy-kept = 保存什么
page-privacy-kept-facts = 提交说明、时间和文件名，文档的文字，测试结果，以及每个问题旁的几行代码。其中的密钥、密码、邮箱、电话、证件号和个人目录会先被隐去。
page-privacy-kept-words = 你写下的原文及其历史版本。其中的敏感信息在档案里会被隐去，但在此浏览器和工作区文件中保持原样。
page-privacy-kept-not = AI 会话只保留每次调用的时间、工具、文件和结果。除了你勾选的段落，提问、回答、命令和输出都不保留。
page-privacy-kept-map = 生成代码地图时：文件、函数、数据表、字段和按钮的名称，接口地址，package.json 等配置清单，行号，注释的第一句，以及最近几次提交的标题。生成地图会读取所有未被忽略的源文件。在自己的电脑上，浏览器还会记住这个文件夹。
page-privacy-kept-program = LearnTrace 自身的程序文件，用于离线打开。其中没有你的任何数据，选择“公用电脑”后会被移除。
page-privacy-sent = 发送什么
page-privacy-sent-nothing = 不连接模型时，什么都不发送。没有账号、统计分析或外部字体，本页面还设置了限制，让浏览器拦下发往其他网站的请求。
page-privacy-sent-host = 和所有网页一样，提供本页面的网站能知道你访问过它。
page-privacy-limits = 我们无法保证什么
page-privacy-limits-masking = 自动隐去只能识别格式固定或带有标签的信息、Git 作者，以及在别处识别过的内容。其他人名或密码仍可能漏掉，分享前请通读你的档案。
page-privacy-limits-people = 保存的数据没有加密。使用同一浏览器账户的人、浏览器扩展和监控软件都能看到；云端拼写检查和云输入法也能看到你输入的内容。
page-privacy-limits-site = 同一网站的其他页面能读到保存的数据，网站的管理者也可以改动本页面。在 Chrome 或 Edge 中以本地文件方式打开时，其他本地网页同样能读到。
page-privacy-limits-files = 我们无法删除你下载的文件和浏览记录，也无法彻底擦除磁盘。如果没有点“保存并离开”，别人恢复已关闭的标签页就可能看到你的内容。
page-privacy-limits-loss = 浏览器可能自行清理存储，公用电脑断电也会丢失标签页里的内容。请不时保存工作区文件，或保存到项目文件夹。
page-offline = 没有网络时
page-offline-kept = 此浏览器已保留本页面，离线也能打开。
page-offline-unkept = 这里没有保留本页面的离线副本。
page-offline-file = 想放在 U 盘里用，可以下载单文件版：
page-switch-shared-sure = 把所有项目移到此标签页，并清除长期保存的副本
page-privacy-sent-model = 连接模型后，会向你设置的地址发送：你预览过的脱敏文字，以及模型随后从分析结果、你勾选的文件和你改动过的代码中读取的内容。其他内容须经你同意。每一次请求都列在请求记录里。
page-privacy-sent-key = 密钥只发往该地址，只保存在内存里，不会写入任何文件或浏览器存储。
page-privacy-kept-model = 连接模型后还会保存：模型设置、对话，以及每次请求的内容和用量。会话文字和模型读过它之后写的内容不会保存。
page-privacy-limits-model = 模型服务商如何处理你的内容，我们无法控制；本机上的服务也可能把内容转发出去。
