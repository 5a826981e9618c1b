## Every screen.

page-title = LearnTrace：学习档案、模拟答辩、读代码
page-areas = 功能
page-step-questions = 问题
page-step-record = 档案
page-step-share = 上交
page-synthetic = 虚构示例
page-demo-unkept = 在示例里写的内容，刷新后不会保留。
page-theme = 外观
page-theme-system = 外观：自动
page-theme-light = 外观：浅色
page-theme-dark = 外观：深色
page-loading = 正在打开…
page-dismiss = 知道了
page-close = 关闭
page-continue = 继续
page-remove = 移除
page-search = 搜索
page-nothing-found = 没有找到内容。
page-tag-fact = 可观察事实
page-tag-candidate = 候选学习节点
page-tag-statement = 学生确认

## The first screen.

page-headline = 说清你做了什么，学到了什么
page-lead = 打开课程项目，整理学习档案、模拟答辩、读懂代码。三件事用的是同一份证据，都在浏览器里完成，不连模型也能用。
page-open-folder = 打开项目文件夹
page-try-demo = 试用示例
page-open-zip = 打开 zip
page-drop-hint = 也可以把文件夹或 zip 拖到这里。浏览器可能会提示“上传”，但文件不会离开这台电脑。使用 Safari 时请选择 zip。
page-record-offer = 根据你的提交、测试日志和 AI 会话回答几个问题，档案里的每句话都能查到证据。
page-record-open = 整理学习档案
page-see-demo = 看看示例
page-folder-refused = 浏览器不让打开这个文件夹？WSL 里的文件夹和系统文件夹会遇到这种情况。
page-folder-other-way = 换一种方式选择
page-folder-again = 浏览器里已经没有项目文件夹了，请重新打开后继续。
page-never = 它不会做的事
page-never-upload = 不上传任何内容，除非你连接了远程模型并点击发送。没有服务器，也不需要账号。
page-never-judge = 不检测 AI，不在档案里打分，也不比较队友的贡献。
page-never-run = 不修改你的项目。除非你在练习里点击运行，也不运行任何代码。
page-saved = 你的项目
page-analysed = 分析于 { $time }
page-delete = 删除
page-delete-for-good = 连同回答永久删除

## What may be read.

page-scope = 可以读取“{ $project }”中的哪些内容？
page-scope-lead = 到目前为止，LearnTrace 只看了文件名、大小和忽略规则。
page-scope-inspected = 为了分清哪些是你写的，LearnTrace 已查看代码；如果勾选了 Git，也查看了提交历史。其余内容要等你点了页面末尾的按钮才会读取。
page-continue-lead = 点“继续”后，会先查看提交者和代码的编码，再在本页请你确认哪些是你做的。项目只需打开一次，学习档案、模拟答辩和读代码都能用。
page-recalled = 下面是你上次（{ $time }）为 { $project } 做的选择。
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
page-logs-save = 目前没有测试日志。可以在项目中运行下面的命令保存一份，再重新打开项目：
page-logs-save-any = 目前没有测试日志。可以在测试命令后加上 >> test.log 2>&1 保存一份，再重新打开项目。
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
page-own-files-lead = 可供提问的历史太少，问题将直接来自勾选的文件。请取消勾选作业自带的或别人写的文件。
page-own-files-none = 没有找到源文件。档案将包含你勾选的其他内容和你自己的话。
page-bounds = 排除不属于本次作业的部分
page-bounds-lead = 均为选填。范围之外的内容只作为背景。
page-starter = 初始代码的最后一个提交
page-starter-all = 所有提交都算作初始代码，所以只会就你尚未提交的工作提问。如果其中有你自己的提交，请在上面选一个更早的。
page-verdicts = 代码是谁写的
page-verdicts-lead = 下面这些代码看起来不是你写的，不会就它们提问。如果确实是你写的，请勾选。
page-verdicts-none = 没有发现第三方库、自动生成的代码或初始代码。
page-verdicts-own = 其余代码：与你无关的请取消勾选
page-verdicts-each = 逐个文件选择
page-verdicts-files = { $count } 个文件
page-starter-none = 没有初始代码
page-folder = 仅限子文件夹
page-from = 起始日期
page-to = 结束日期
page-analyse = 读取并生成问题

## Progress.

page-phase-starting = 正在准备
page-phase-listing = 正在列出文件
page-phase-history = 正在读取 Git 历史
page-phase-uncommitted = 正在查找未提交的改动
page-phase-documents = 正在读取文档
page-phase-logs = 正在读取测试日志
page-phase-sessions = 正在读取 AI 会话
page-phase-questions = 正在生成问题
page-stop = 停止

## Questions.

page-news = 自上次分析以来，新增 { $commits } 个提交、{ $questions } 个问题。
page-stale = 证据已不在
page-new = 新
page-more-questions = 更多问题（{ $count }）
page-no-questions = 现有证据不足以提出问题，LearnTrace 也不会编造。你可以自行添加学习节点，并在这里写下其余内容。
page-question-number = 第 { $number } 题，共 { $count } 题
page-state-open = 尚未回答
page-state-confirmed = 已确认
page-state-supplemented = 已补充
page-state-denied = 已否认
page-state-skipped = 已跳过
page-your-answer = 用你自己的话回答
page-confirm = 确认
page-supplement = 补充
page-deny = 否认
page-skip = 跳过
page-choices-hint = 确有其事，请选“确认”；情况有出入，请选“补充”。否认和跳过的问题不会进入上交版。回答随时可以修改。
page-needs-words = 要补充，请先写下哪里有出入。
page-answer-stale = 最新的分析里已经找不到这段话所依据的证据了。你写的内容会保留；确认过的会写进上交版，并附上当时的证据和一句说明。
page-answer-reattached = 这个问题原来的证据已经不在了，你把回答改挂到了别的证据上。
page-answer-remove = 删除这条回答
page-answer-remove-sure = 永久删除这段话
page-reattach = 改挂到别的证据上
page-course-earlier = 课程要求里已经没有这个问题了。在你移走或清空之前，回答会留在上交版里。
page-course-move = 移到“{ $question }”下
page-no-questions-because = 没有找到可以问的问题。原因很可能是：
page-withdraw = 撤回我的决定
page-basis = 依据
page-uncertainty = 不确定性：{ $level }
page-quote-report = 引用我的报告
page-quote = 引用
page-quoted = “{ $text }”（{ $source }）
page-gaps = 目标、AI 使用与反思
page-gaps-lead = 这些内容任何文件都无法替你回答，每项写几句就够了。
page-declare-trailer = 我的部分提交说明提到了 { $tool }，把这一点写入 AI 使用声明。
page-see-record = 查看档案
page-notices = 读取提示（{ $count }）
page-notices-heading = 被跳过、不完整或有疑问的内容
page-change-scope = 调整读取范围
page-open-again = 重新打开项目

## The student's own moments and conversations.

page-moments = 添加学习节点
page-moments-lead = 如果有重要的事没被问到，请在这里打开对应的提交或事件，把它写下来。
page-more-facts = 还有 { $count } 项，可通过搜索缩小范围。
page-add-moment = 就此添加一个学习节点
page-moment-title = 简短的标题
page-moment-words = 发生了什么，你从中得到了什么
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
page-share-lead = 预览就是你将分享的全部内容。附录中的任何摘录都可以选择不公开。
page-share-formats = 老师需要核对引用时，请交 HTML 或 Markdown；Word 和 PDF 无法核对。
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
page-keeping-lead = 档案用于分享；存档请自己保留，其中有全部事实，也有你否认的回答。
page-file-record = 工作版档案，含未确认的候选
page-file-questions = 全部问题及其依据
page-file-archive = 存档，供你自己保留

## What can go wrong in the page. `.next` says what to do.

page-stopped = 已停止。
    .next = 没有做任何改动。
page-engine-crashed = LearnTrace 读取文件的部分遇到故障或内存不足，只能停下。已保存的回答不受影响。
    .next = 请重试：连续失败两次的步骤会尽量被跳过。你也可以取消勾选较大的文件，或缩小范围。
page-grammar-unloaded = 项目中有一种编程语言的解析组件未能加载，读取已停止。
    .next = 请检查网络，然后重试或刷新页面。
page-pdf-unloaded = 读取 PDF 的组件未能加载，读取已停止。
    .next = 请检查网络后重试，或者不勾选 PDF 文件。
page-engine-unloaded = 页面的一部分未能加载。
    .next = 请检查网络，然后重试或刷新页面。
page-folder-empty = 这个文件夹是空的，或者浏览器不允许查看其中的文件。
    .next = 请选择项目所在的文件夹，或它的 zip。
page-not-a-project = 无法把多个文件作为一个项目打开。
    .next = 请拖入它们所在的文件夹，或该文件夹的 zip。
page-drop-unread = 浏览器无法读取拖入的内容。
    .next = 请改用按钮选择。
page-drop-several = 一次拖入了多份档案或多个项目，因此都没有打开。
    .next = 请只拖入一名学生的档案和项目。要批量核对，请用“核对档案”里的“整个班级”。
page-other-project = 这是另一个项目。
    .next = 请选择生成这份档案时使用的文件夹。
page-no-sessions = 那里没有找到会话文件。
    .next = 请查看“会话文件在哪里？”，或直接添加文件。
page-session-changed = 这个文件在你选择之后又有变化，浏览器无法读取。
    .next = 请把它设为“不使用”，重新添加后立即授权。
page-storage-unread = 无法读取浏览器的存储，其中的内容没有被改动。
    .next = 请刷新页面。
page-storage-unwritten = 浏览器未能保存，存储空间可能已满。你写的内容还在，但关闭或刷新标签页后就会丢失。
    .next = 请立即保存工作区文件，再删除不再需要的项目。
page-project-absent = 此浏览器中没有保存这个项目。
    .next = 请打开你的工作区文件，或打开项目文件夹在这里重新分析。
page-download-refused = 浏览器拒绝了下载。
    .next = 请在独立的标签页中打开 LearnTrace 后重试。
page-download-word = Word
page-file-v0 = 供 Python 版 LearnTrace 使用；不含摘录、目标、反思、AI 使用声明，以及它不支持的几类问题
page-import = 从 Python 版 LearnTrace 导入

## For teachers.

page-teachers = 教师入口：
page-topic-goal = 目标
page-topic-stages = 开发阶段
page-topic-ai-use = AI 使用声明
page-topic-decisions = 关键决策
page-topic-verification = 验证
page-topic-reflection = 反思
page-topic-next-steps = 下一步
page-brief = 制作课程要求
page-brief-lead = 用一个小文件告诉 LearnTrace 本课程的要求。它不能让页面多读取或发送任何内容。
page-brief-rule = 课程关于 AI 使用的规定
page-brief-questions = 附加问题，每行一个
page-brief-sections = 必须填写的部分
page-brief-starter = 初始代码的最后一个提交（哈希值或标签）
page-brief-unsound = 课程要求没有保存。
    .next = 请缩短或改正这一项，再重新下载。
page-brief-backwards = 结束日期不能早于起始日期。
page-brief-no-hash = 请填写形如 70e9232 的哈希值或 handout 这样的标签，不能有空格。没有初始代码就留空。
page-brief-save = 下载课程要求
page-brief-hosting = 可以把文件发给学生；也可以把它放到网站上本页面所在的位置，并在链接后加上：
page-brief-load = 载入课程要求
page-brief-heading = 课程要求（如果老师发了）
page-brief-followed = 课程要求：{ $course }
page-brief-elsewhere = 链接指向的课程要求在其他网站上，因此没有载入。
    .next = 请下载该文件，在打开项目后载入。
page-brief-unfetched = 无法载入链接中的课程要求。
    .next = 请向老师索取该文件。没有它也可以继续。
page-cancel = 取消
page-silent = 已经有一段时间没有进展了。你可以继续等待，也可以停止，已保存的回答不受影响。

## Whose computer it is.

page-computer = 这是谁的电脑？
page-computer-lead = 到目前为止，LearnTrace 还没有保存你的任何数据。你的选择决定内容存放在哪里。
page-computer-shared = 公用电脑
page-computer-shared-means = 内容只留在这个标签页里。用完后点“保存并离开”，把文件带走。
page-computer-own = 我的电脑
page-computer-own-means = 关闭浏览器后内容仍留在里面。浏览器可能会清理存储，请不时保存一份工作区文件。
page-shelf-unasked = 此浏览器中没有保存你的任何数据。
page-shelf-lasting = 你的内容保存在此浏览器中。
page-shelf-unpromised = 你的内容在此浏览器中，但浏览器没有承诺长期保留。比如 Safari 一周没访问就会清除。保险起见，请保存一份工作区文件。
page-rail-unpromised = 浏览器可能会清除你的内容，结束前请保存一份工作区文件。
page-computer-guest = 这个浏览器已被设为某个人自己的电脑，而你要打开的内容还不在里面。你的选择决定它是否留在这里。
page-shelf-session = 这是公用电脑，你的内容只保留到关闭这个标签页为止。
page-shelf-memory = 你的内容只保留到关闭或刷新页面为止。
page-no-storage = 这个浏览器或框架不允许页面保存数据，关闭或刷新后内容就会丢失。用完后请点“保存并离开”，把文件带走。
page-own-tab = 在独立的标签页中打开 LearnTrace
page-switch-own = 其实这是我的电脑
page-switch-shared = 其实这是公用电脑
page-leave = 保存并离开
page-left = 内容已开始下载，并已从此标签页清除
page-left-lead = 关闭之前，请确认下载文件夹里有这个文件：
page-left-take = 把它复制到你的 U 盘或网盘。
page-left-delete = 在这台电脑上删除它和下载过的档案，并清空回收站。
page-left-open = 下次在任何电脑上，点“打开工作区文件”即可继续。
page-left-done = 文件已拿到
page-left-again = 重新下载
page-gone = 你的内容已清除
page-gone-lead = 现在可以关闭这个标签页了。你下载过的文件、保存在项目文件夹里的文件，仍在原处。
page-gone-again = 重新开始
page-forget = 清除全部数据
page-forget-for-good = 永久清除所有项目和回答
page-forget-means = “清除全部数据”会删除 LearnTrace 在此浏览器（包括所有标签页）中的全部项目、回答和设置。
page-storage-brief = 这个浏览器或框架不允许长期保存数据，因此按公用电脑处理。
    .next = 用完后请点“保存并离开”，或在独立的标签页中打开 LearnTrace。
page-storage-unerased = 浏览器未能删除已保存的数据。
    .next = 请重试，或在浏览器设置中清除本网站的数据。

## Carrying work, and earlier records.

page-carrying = 备份与迁移
page-workspace-lead = 工作区文件包含你的分析结果和你写下的全部原文（未遮盖），只供你自己使用，不要上交。
page-workspace-save = 保存工作区文件
page-workspace-save-all = 改为保存全部项目
page-workspace-lacks-some = 文件里有你写的全部内容，但缺少部分分析结果：浏览器当时没有空间保存它们。
    .next = 打开时会显示其中最新的一次分析。要更新，请重新打开项目文件夹。
page-workspace-lacks-all = 文件里有你写的全部内容，但没有对应的分析结果：浏览器当时没有空间保存它。
    .next = 下次先打开这个文件，再打开项目文件夹，你的回答就都在了。
page-left-lacking = 你写的内容已开始下载，但文件并不完整
page-analysis-older = 浏览器没有空间保存最新的分析，现在打开的是较早的一次。你的回答都在。
    .next = 重新打开项目文件夹即可更新。
page-workspace-open = 打开工作区文件
page-workspace-empty = 这个工作区文件里没有可以打开的项目。
    .next = 请换一份副本试试。
page-workspace-damaged = 这个工作区文件有一部分损坏了。其余内容已打开，你原有的内容没有被覆盖。
    .next = 请检查你的回答；如果有其他副本，也可以再打开它。
page-folder-save = 保存到项目文件夹
page-folder-reopen = 打开项目文件夹，以便保存到其中
page-folder-saving = 已保存到项目的 .learntrace 文件夹（Git 会忽略它），在关闭或刷新此标签页之前会自动更新。上交 zip 时请不要包含这个文件夹。
page-folder-impossible = 保存到项目文件夹需要使用 Chrome 或 Edge，打开的是文件夹而不是 zip，并且页面在独立的标签页中通过 https 或本地文件打开。
page-folder-unwritten = 无法写入项目文件夹：权限被拒绝或收回，或者磁盘已满、已拔出。你的回答仍在这个标签页中。
    .next = 请再次保存到文件夹并允许写入，或改为保存工作区文件。
page-saved-work = 这个文件夹里有用 LearnTrace 保存过的内容。如果是你的，可以接着做。
page-saved-work-open = 打开保存的内容
page-saved-work-opened = 保存的内容已打开。可以直接去回答问题，也可以在下方继续，分析新增的内容。
page-saved-work-go = 去回答问题
page-versions = 两个版本
page-versions-differ = 这个项目的两份副本中，有 { $count } 处回答写得不一样。
page-versions-compare = 查看并选择
page-versions-lead = 两边的内容都还在。在你选择之前，档案里显示的是每组中的第一个。
page-versions-settled = 两份副本现在已经一致。
page-versions-this = 保留这一个
page-versions-all = 两个都保留
page-versions-none = 保持空白
page-earlier-records = 以前的档案（{ $count }）
page-earlier = 这是以前的档案，来自 { $time } 的分析，保留着当时的回答，不能修改。
page-earlier-latest = 查看最新版
page-analysis-unstored = 你的回答会照常保存，但浏览器没有足够的空间存放完整的分析结果。
    .next = 可以保存工作区文件，其中包含分析结果；也可以在刷新后重新打开项目。
page-analysis-missing = 浏览器当时没有空间存放这次分析，但你的回答都还在。
    .next = 重新打开项目文件夹或工作区文件，就能看到它们。
page-project-damaged = 有一个已保存的项目损坏了。它保持原样，其中的回答都还在。
    .next = 重新打开它的文件夹或工作区文件，即可找回这些回答。
page-project-newer = 有一个项目由更新版本的 LearnTrace 保存，已保持原样。
    .next = 请联网后刷新页面，或获取最新的 learntrace.html。

## Tabs and frames.

page-paused = 这个项目已在另一个标签页中打开
page-paused-lead = 同一时间只有一个标签页可以编辑，以免互相覆盖。你在这里写的内容都已保存。
page-paused-resume = 改在这里继续
page-taken-over = 这个项目原本在另一个标签页中打开，那边现在已暂停。
    .next = 请在这里继续，那边写的内容已经同步过来。
page-no-download = 没有收到文件？外层网站可能禁止了下载。
page-copy = 把下面的文字复制到文本编辑器里，保存为
page-copy-other = 请改选 HTML 或 Markdown，它们可以作为文字复制。
page-print-framed = 如果在这个框架里无法打印，请下载 HTML 后再打印。

## Privacy.

page-privacy = 隐私
page-privacy-link = 读取、保存和发送了什么
page-privacy-read = 读取什么
page-privacy-read-names = 打开文件夹时，只读取文件名、大小和忽略规则（必要时还有 Git 的大小写设置）；之后只读取你勾选的内容。
page-privacy-read-sessions = AI 会话文件必须由你逐个授权才会读取，LearnTrace 不会自己去找。
page-privacy-read-never = .env、私钥等看名字就是机密的文件一律不读。项目中的内容不会被运行，唯一的例外是你在练习中点击运行时，在沙箱里运行一个自成一体的函数。
page-privacy-kept = 保存什么
page-privacy-kept-facts = 提交说明、时间和文件名，文档的文字，测试结果，以及每个问题旁的几行代码。其中的密钥、密码、邮箱、电话、证件号和个人目录会先被遮盖。
page-privacy-kept-words = 你写下的原文及其历史版本。它们在档案里会被遮盖处理，但在此浏览器和工作区文件中保持原样。
page-privacy-kept-not = AI 会话只保留每次调用的时间、工具、文件和结果。除了你勾选的段落，提问、回答、命令和输出都不保留。
page-privacy-kept-map = 生成代码地图时：文件名、函数名、行号、注释的第一句，以及最近几次提交的标题。生成地图会读取所有未被忽略的源文件。在自己的电脑上，浏览器还会记住这个文件夹。
page-privacy-kept-program = LearnTrace 自身的程序文件，用于离线打开。其中没有你的任何数据，选择“公用电脑”后会被移除。
page-privacy-sent = 发送什么
page-privacy-sent-nothing = 不连接模型时，什么都不发送。没有账号、统计分析或外部字体，页面还会让浏览器拒绝它发往其他网站的请求。
page-privacy-sent-host = 和所有网页一样，提供本页面的网站能知道你访问过它。
page-privacy-limits = 我们无法保证什么
page-privacy-limits-masking = 遮盖只认得固定的格式、标签、Git 作者，以及在别处识别过的值。其他人名或密码仍可能漏过，分享前请通读你的档案。
page-privacy-limits-people = 保存的数据没有加密。使用同一浏览器账户的人、浏览器扩展和监控软件都能看到；云端拼写检查和云输入法也能看到你输入的内容。
page-privacy-limits-site = 同一网站的其他页面能读到保存的数据，网站的管理者也可以改动本页面。在 Chrome 或 Edge 中以本地文件方式打开时，其他本地网页同样能读到。
page-privacy-limits-files = 我们无法删除你下载的文件和浏览记录，也无法彻底擦除磁盘。如果没有点“保存并离开”，别人恢复已关闭的标签页就可能看到你的内容。
page-privacy-limits-loss = 浏览器可能自行清理存储，公用电脑断电也会丢失标签页里的内容。请不时保存工作区文件，或保存到项目文件夹。
page-offline = 没有网络时
page-offline-kept = 此浏览器已保留本页面，离线也能打开。
page-offline-unkept = 这里没有保留本页面的离线副本。
page-offline-file = 想放在 U 盘里用，可以下载单文件版：
page-switch-shared-sure = 把所有项目移到此标签页，并清除长期保存的副本
page-held-elsewhere = 另一个 LearnTrace 标签页里还有内容，请在那里也点一次“保存并离开”。
page-two-copies = 这个项目也在另一个标签页中打开着。在公用电脑上，每个标签页各有一份副本，互相看不到对方的回答。
    .next = 请只在一个标签页里继续：在另一个里点“保存并离开”，再在这里打开它的文件即可合并。
page-folder-stopped = 页面刷新后，已停止向项目文件夹自动保存。
    .next = 要继续，请在“备份与迁移”中重新打开该文件夹。
page-doubt = 这是你之前做过的项目吗？
page-doubt-lead = 它与这里已有的项目同名，或者第一个提交、所含文件相同。选择继续，会沿用那个项目的选择、回答和学习记录。
page-doubt-continue = 继续 { $project }（{ $time }）
page-doubt-separate = 另建一份档案
page-privacy-sent-model = 连接模型后，会向你设置的地址发送：你预览过的脱敏文字，以及模型随后从事实、你勾选的文件和你改动过的代码中读取的内容。其他内容须经你同意。每一次请求都列在请求记录里。
page-privacy-sent-key = 密钥只发往该地址，只保存在内存里，不会写入任何文件或浏览器存储。
page-privacy-kept-model = 连接模型后还会保存：模型设置、对话，以及每次请求的内容和用量。会话文字和模型读过它之后写的内容不会保存。
page-privacy-limits-model = 模型服务商如何处理你的内容，我们无法控制；本机上的服务也可能把内容转发出去。
