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
page-tag-fact = 来自你的文件
page-tag-candidate = 我们的猜测
page-tag-statement = 你的原话

## The first screen.

page-headline = 说清你做了什么，学到了什么
page-lead = 打开课程项目，回答几个问题，就能得到一份可以上交的学习档案。之后还可以模拟答辩、读懂自己的代码。
page-open-folder = 打开项目文件夹
page-try-demo = 试用示例
page-open-zip = 打开 zip
page-drop-hint = 也可以把文件夹或 zip 拖到这里。浏览器可能会提示“上传”，但文件不会离开这台电脑。使用 Safari 时请选择 zip。
page-folder-refused = 浏览器不让打开这个文件夹？WSL 里的文件夹和系统文件夹会遇到这种情况。
page-folder-other-way = 换一种方式选择
page-folder-again = 浏览器里已经没有项目文件夹了，请重新打开后继续。
page-saved = 你的项目
page-analysed = 分析于 { $time }
page-delete = 删除
page-delete-for-good = 连同回答永久删除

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

## What can go wrong in the page. `.next` says what to do.

page-stopped = 已停止。
    .next = 没有做任何改动。
page-engine-crashed = LearnTrace 读取文件时出错或内存不足，已经停止。已保存的回答不受影响。
    .next = 请重试：同一步连续失败两次，会尽量跳过这一步。你也可以取消勾选较大的文件，或缩小范围。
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
page-drop-several = 一次拖入了多个文件夹或项目，因此都没有打开。
    .next = 请把它们放进同一个文件夹，再拖进来。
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

page-teachers = 我是老师
page-topic-goal = 目标
page-topic-stages = 开发阶段
page-topic-ai-use = AI 使用声明
page-topic-decisions = 关键决策
page-topic-verification = 验证
page-topic-reflection = 反思
page-topic-next-steps = 下一步
page-brief = 布置作业
page-brief-lead = 填好课程的要求，就能得到一个文件、一个链接和一段可以贴到教学平台的通知。页面不会因此多读取或发送任何内容。
page-brief-rule = 课程关于 AI 使用的规定
page-brief-questions = 附加问题，每行一个
page-brief-sections = 必须填写的部分
page-brief-starter = 初始代码的最后一个提交（哈希值或标签）
page-brief-unsound = 课程要求没有保存。
    .next = 请缩短或改正这一项，再重新下载。
page-brief-backwards = 结束日期不能早于起始日期。
page-brief-no-hash = 请填写形如 70e9232 的哈希值或 handout 这样的标签，不能有空格。没有初始代码就留空。
page-brief-save = 下载课程要求
page-brief-load = 载入课程要求
page-brief-heading = 课程要求（如果老师发了）
page-brief-followed = 课程要求：{ $course }
page-brief-elsewhere = 链接指向的课程要求在其他网站上，因此没有载入。
    .next = 请下载该文件，在打开项目后载入。
page-brief-unfetched = 无法载入链接中的课程要求。
    .next = 请找老师要这个文件。没有它也可以继续。
page-cancel = 取消
page-silent = 已经有一段时间没有进展了。你可以继续等待，也可以停止，已保存的回答不受影响。

## Whose computer it is.

page-computer = 这是谁的电脑？
page-computer-lead = 到目前为止，LearnTrace 还没有保存你的任何数据。请先选一项，以便确定内容存在哪里。
page-computer-shared = 公用电脑
page-computer-shared-means = 内容只留在这个标签页里。用完后点“保存并离开”，把文件带走。
page-computer-own = 我的电脑
page-computer-own-means = 关闭浏览器后内容还在。浏览器可能会清理存储，请不时保存一份工作区文件。
page-shelf-unasked = 此浏览器中没有保存你的任何数据。
page-shelf-lasting = 你的内容保存在此浏览器中。
page-shelf-unpromised = 你的内容在此浏览器中，但浏览器不保证长期保留。比如 Safari 一周没访问就会清除。保险起见，请保存一份工作区文件。
page-rail-unpromised = 浏览器可能会清除你的内容，结束前请保存一份工作区文件。
page-computer-guest = 之前有人在这个浏览器里选过“我的电脑”。你要打开的内容还没有存进来，是否留在这里由你决定。
page-shelf-session = 这是公用电脑，你的内容只保留到关闭这个标签页为止。
page-shelf-memory = 你的内容只保留到关闭或刷新页面为止。
page-no-storage = 浏览器或嵌入本页的网站不允许保存数据，关闭或刷新后内容就会丢失。用完后请点“保存并离开”，把文件带走。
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
page-storage-brief = 浏览器或嵌入本页的网站不允许长期保存数据，因此按公用电脑处理。
    .next = 用完后请点“保存并离开”，或在独立的标签页中打开 LearnTrace。
page-storage-unerased = 浏览器未能删除已保存的数据。
    .next = 请重试，或在浏览器设置中清除本网站的数据。

## Carrying work, and earlier records.

page-carrying = 备份与迁移
page-workspace-lead = 工作区文件包含你的分析结果和你写下的全部原文（敏感信息没有隐去），只供你自己使用，不要上交。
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
page-project-damaged = 有一个已保存的项目损坏了。LearnTrace 没有改动它，其中的回答都还在。
    .next = 重新打开它的文件夹或工作区文件，即可找回这些回答。
page-project-newer = 有一个项目是用较新版本的 LearnTrace 保存的，当前版本没有改动它。
    .next = 请联网后刷新页面，或获取最新的 learntrace.html。

## Tabs and frames.

page-paused = 这个项目已在另一个标签页中打开
page-paused-lead = 同一时间只有一个标签页可以编辑，以免互相覆盖。你在这里写的内容都已保存。
page-paused-resume = 改在这里继续
page-taken-over = 这个项目原本在另一个标签页中打开，那边现在已暂停。
    .next = 请在这里继续，那边写的内容已经同步过来。
page-no-download = 没有收到文件？嵌入本页的网站可能禁止了下载。
page-copy = 把下面的文字复制到文本编辑器里，保存为
page-copy-other = 请改选 HTML 或 Markdown，它们可以作为文字复制。
page-print-framed = 如果在这个内嵌页面里无法打印，请下载 HTML 后再打印。

## The first screen's examples, from the demo.

page-promise = 不用注册，也不上传任何内容，除非你连接了远程模型并点击发送。LearnTrace 不检测 AI，不给你打分，也不会改动你的项目。
page-show-title = 图书逾期费计算
page-show-heading = 宽限期的最后一天
page-show-answer = 我把“宽限三天”理解成了不满三天。测试失败后才发现第三天也该免费，于是改了比较条件，并把这条测试留了下来。
page-show-record = 用自己的话写档案，处处有证据
page-show-question = 缓存对应的数据被修改后，谁会读到旧值？持续多久？
page-show-defend = 模拟答辩
page-show-study = 对着地图读代码

## A course brief.

page-topic-summary = 概要
page-topic-course-questions = 课程提问
page-brief-requires = 必须包含：{ $sections }。
page-brief-due = 截止日期：{ $day }。
page-brief-pages = 篇幅不超过 { $count } 页。
page-brief-asks = 需要回答：{ $question }

## Shared with later screens.

page-area-defend = 模拟答辩
page-question-count = 题目数量
page-doubt = 这是你之前做过的项目吗？
page-doubt-continue = 继续 { $project }（{ $time }）
page-doubt-lead = 它与这里已有的项目同名，或者第一个提交、所含文件相同。选择继续，会沿用那个项目的选择、回答和学习记录。
page-doubt-separate = 另建一份档案
page-folder-stopped = 页面刷新后，已停止向项目文件夹自动保存。
    .next = 要继续，请在“备份与迁移”中重新打开该文件夹。
page-held-elsewhere = 另一个 LearnTrace 标签页里还有内容，请在那里也点一次“保存并离开”。
page-logs-save = 目前没有测试日志。可以在项目中运行下面的命令保存一份，再重新打开项目：
page-logs-save-any = 目前没有测试日志。可以在测试命令后加上 >> test.log 2>&1 保存一份，再重新打开项目。
page-new = 新
page-privacy = 隐私
page-two-copies = 这个项目也在另一个标签页中打开着。在公用电脑上，每个标签页各有一份副本，互相看不到对方的回答。
    .next = 请只在一个标签页里继续：在另一个里点“保存并离开”，再在这里打开它的文件即可合并。
page-area-record = 学习档案
page-area-study = 读代码
page-phase-code = 正在读取代码
page-stray-note = 来自旧版本，尚未归入项目
page-stray-row = 讲解和练习记录
