## 档案的框架

record-title = 学习档案：{ $project }
record-preface-working = 这是你的草稿，点任何标题都可以直接修改。带竖线的是你的原话，编号对应证据。没确认的内容不会进入上交版。
record-preface-hand-in = 左侧带竖线的是学生的原话，概要里也有摘引；其余内容取自项目文件，编号对应文末的证据。
record-appendix = 证据附录
record-citation = 证据 { $number }
record-colophon = 本档案由 LearnTrace 生成，分析编号 `{ $snapshot }`。如需对照项目核对引用，请在 LearnTrace 首页点“我是老师”。
record-file-name = 学习档案
record-labelled = { $label }：{ $value }
record-aside = { $text }（{ $aside }）

topic-summary = 概要
topic-goal = 目标
topic-stages = 开发阶段
topic-ai-use = AI 使用声明
topic-decisions = 关键决策
topic-verification = 验证
topic-course-questions = 课程提问
topic-reflection = 反思
topic-next-steps = 下一步
topic-limits = 证据的局限

field-name = 姓名
field-student-number = 学号
field-course = 课程
field-goal = 我想做什么
    .question = 用一两句话说说：你想做出什么，用来解决什么问题？
field-built = 我做了哪些部分
    .question = 哪些部分是你自己做的？说出最主要的两三个。
field-ai-purpose = 我用 AI 做了什么
    .question = 在这个项目里，你用 AI 做了什么？
field-ai-checking = 我怎样检查它的输出
    .question = 采用 AI 给出的内容之前，你是怎样检查的？
field-ai-unrecorded = 没有留下文件的 AI 使用
    .question = 你还用过没有留下会话文件的 AI 工具吗，比如聊天网站或代码补全？如果用过，是哪些，用来做什么？
field-verification = 我怎样检验自己的成果
    .question = 没有找到通过的测试记录。你是怎样确认项目能正常工作的？
field-reflection = 我学到了什么
    .question = 有什么是你起初不懂、现在懂了的？如果重来一次，哪里会做得不一样？
field-next-steps = 我接下来会做什么
    .question = 如果再有一周时间，你接下来会做什么？

words-not-written = 未记录。
words-not-stated = 未说明。
question-was = 当时的问题
words-stated-no-log = 本人陈述，无日志
tag-confirmed = 已确认
tag-supplemented = 有更正
tag-added = 学生自行添加
tag-candidate = 尚未确认
excerpt-withheld = 学生选择不公开此处的 { $count } 段摘录。
quoted-document = 摘自 `{ $path }`：
quoted-session = 学生从 { $tool } 会话中选取的片段：
quoted-supplied = 学生自行提供的 { $tool } 对话片段，无法核对：
quoted-course-rule = 课程对使用 AI 的规定：

timeline-description = 项目时间线：{ $period }。
timeline-commits = 提交
timeline-segments = AI 会话
timeline-runs = 测试 ✕失败 ✓通过
timeline-moments = 关键决策

## 陈述事实的句子

history-covered = 本档案涵盖 { $commits } 次提交（不计合并和重复的提交），共 { $days } 天有提交（{ $period }）。
history-built = 完成的工作包括{ $topics }。
history-main-files = 工作主要集中在 { $files }。
history-own-files = 学生指明 { $count } 个文件由本人完成：{ $files }。
history-uncommitted = 有 { $count } 个文件的改动尚未提交：{ $files }。
history-none = 未记录 Git 历史，因此无法得知开发的先后顺序。
history-none-own = 所选范围内没有学生本人的提交。
stage-named = 第 { $number } 阶段：{ $title }
stage-tagged = 第 { $number } 阶段：至 `{ $tag }`
stage-built = 第 { $number } 阶段：{ $topics }
stage-said = 第 { $number } 阶段：“{ $subject }”
stage-untitled = 第 { $number } 阶段
stage-commits = 共 { $commits } 次提交，主要涉及 { $files }，其中有：
stage-commit = “{ $subject }”
# Only earlier hand-ins have this sentence, and a check must know it.
moments-confirmed = 学生确认了 { $count } 个学习节点（详见“关键决策”），包括：
moments-none = 还没有回答任何问题。
moments-open = 从项目里还能看出下面这些，尚未确认。
course-questions-earlier = 以下是对课程早先版本问题的回答。
evidence-earlier = 这段话针对的是项目早先的状态。所引证据保留当时的原样，现已无法核对。
evidence-lost = 这段话针对的是项目早先的状态，当时的证据没有保留下来。
evidence-rewritten = 该提交后来被改写为 `{ $commit }`。
evidence-reattached = 这个问题针对的是项目早先的状态。学生后来把回答改挂到了下面的证据上：
event-lost = 已不存在的证据
detail-state = 状态
detail-earlier = 项目里已经没有了，这里显示的是你作答时的样子
warning-course-earlier = 你有 { $count } 条回答对应的课程问题已经改了措辞或被删去。在你移走或清空之前，上交版会按原来的问题保留它们。
run-passed = 一次 { $framework } 测试运行通过，共通过 { $passed } 个用例{ $skipped ->
    [0] {""}
   *[other] ，跳过 { $skipped } 个
    }。
run-passed-uncounted = 一次 { $framework } 测试运行通过。
run-failed = 一次 { $framework } 测试运行中有 { $failed } 个用例失败：`{ $tests }`。
run-failed-unnamed = 一次 { $framework } 测试运行失败。
run-did-not-run = 一次 { $framework } 测试运行在用例开始之前就出错停止了。
run-incomplete = 一次 { $framework } 测试运行中途中断，结果未知。
run-no-tests = 一次 { $framework } 测试运行没有找到任何用例。
runs-recorded = 留有 { $count } 次测试运行的记录。
runs-none = 未记录测试日志，因此本档案不说明测试是否通过。
runs-unfound = 所读日志里没有找到测试的运行结果，因此本档案不说明测试是否通过。
tests-with-source = 有 { $commits } 次提交同时改动了源码和测试。
test-commands = AI 会话中运行了 { $count } 次测试命令{ $errors ->
    [0] {""}
   *[other] ，其中 { $errors } 次以出错结束
    }。
notebook-failed = 笔记本 `{ $path }` 保存时，输出里留有 `{ $error }`。
ai-sessions = 留有 { $sessions } 次 { $tool } 会话的记录（{ $period }）。
ai-sessions-undated = 留有 { $sessions } 次 { $tool } 会话的记录，日期不详。
ai-versions = 工具版本为 { $versions }。
ai-models = 所用模型为 { $models }。
ai-activity = 记录到的调用有：读取或搜索 { $reads } 次，编辑 { $edits } 次，运行命令 { $commands } 次。
ai-edited = 它编辑过 { $files }。
ai-refused = 它提出的调用中有 { $count } 次被拒绝。
ai-edits-failed = 另有 { $count } 次编辑没有成功。
ai-agent-commits = 历史中有 { $count } 次提交的作者是编程智能体 { $tool }。从 Git 看不出是谁在使用它。
ai-sessions-unread = 学生为本项目授权过 AI 会话，但本次分析中没有它的任何事件。
ai-no-calls = 学生授权了 { $tool } 会话，其中没有带结果的工具调用。
ai-trailer = 提交说明中注明 { $tool } 参与了工作。
ai-not-recorded = AI 协作情况未记录：学生没有授权任何会话，因此无法判断是否使用过 AI。
ai-declared-by-student = 未记录 AI 会话。本档案中有关 AI 的内容均来自学生本人的陈述。
ai-coverage = AI 会话只涵盖学生授权的部分。除上文的摘录外，其中的提问、回复、命令和输出均未保留。
ai-no-policy = AI 使用声明只说明使用情况，是否符合课程规定由老师判断。
limit-authors-chosen = 仓库有多位作者。学生指明了哪些提交属于本人，其余提交仅作背景。
limit-authors-undivided = 仓库有多位作者且未作区分，因此这里的提交可能出自其中任何一位。
limit-starter = 提交 `{ $commit }` 及之前的内容是课程提供的初始代码，不计为学生的工作。
limit-folder = 只涵盖 `{ $folder }` 中的工作。
limit-from = 不涵盖 { $day } 之前的工作。
limit-to = 不涵盖 { $day } 之后的工作。
limit-sources = 读取范围由学生选定：{ $git ->
    [yes] Git 历史、
   *[no] {""}
    }文档 { $documents } 份、测试日志 { $logs } 份、AI 会话文件 { $sessions } 个。
limit-encoding = 不是 UTF-8 的文件按 `{ $encoding }` 编码读取。
limit-notices = LearnTrace 读取时有 { $count } 处内容被跳过、截断或没有找到，详情见学生保存的存档。
limit-no-proof = LearnTrace 没有运行任何代码。证据只反映文件的内容，不能证明某一行由谁写成，也不能证明作者理解了多少。

## 单条事实

event-commit = 提交 `{ $commit }`
event-uncommitted = `{ $path }` 未提交的改动
event-document = 文档 `{ $path }`
event-notebook-error = `{ $path }` 中保存的报错
event-file = 文件 `{ $path }`
event-log = 测试日志 `{ $path }`
event-call = { $tool } 调用 `{ $name }`
detail-time = 时间
detail-hash = 哈希
detail-parents = 父提交
detail-whose = 归属
detail-context = 仅作背景，不计为你的工作
detail-branch = 分支
detail-other-branch = 不在当前分支上
detail-place = 位置
detail-in-commit = 最早见于提交
detail-history-only = 后来被覆盖或删除，读自 Git 历史
detail-session = 会话
detail-files = 文件
detail-size = 字节数
detail-not-recorded = 未记录
file-note = { $status }，{ $role }
file-renamed-from = 由 { $path } 改名
status-added = 新增
status-modified = 修改
status-deleted = 删除
status-renamed = 改名
status-type-changed = 类型改变
role-source = 源码
role-test = 测试
role-log = 日志
role-document = 文档
role-configuration = 配置
role-generated = 生成的文件
role-secret = 机密文件，从不读取
role-other = 其他文件
opaque-binary = 二进制文件
opaque-lfs-pointer = 存放在 Git LFS 中
opaque-submodule = 子模块
opaque-link = 符号链接
opaque-too-large = 过大，未读取
opaque-missing = 仓库中缺失
opaque-corrupt = 已损坏
opaque-undecodable = 不是 UTF-8 文本
opaque-secret = 可能含有机密
area-staged = 已暂存
area-unstaged = 未暂存
area-untracked = 未被 Git 跟踪
area-conflicted = 有冲突
call-summary = { $action }：{ $status }
action-read = 读取文件
action-edit = 编辑文件
action-search = 搜索
action-command = 运行命令
action-other = 其他工具
category-test = 运行测试
category-build = 构建
category-install = 安装依赖
category-lint = 检查代码
category-run = 运行程序
category-git = 运行 Git
category-inspect = 查看文件
category-other = 运行命令
call-completed = 已完成
call-error = 以出错结束
call-refused = 被拒绝，没有执行
call-unknown = 结果未知
call-interrupted = 被中断

## 问题清单

questions-title = 关于 { $project } 的问题
questions-preface = 这些问题只是我们的猜测，是不是这么回事只有你知道。可以确认、更正、否认或跳过。
questions-none = 现有证据里找不到可问的问题。你仍然可以自己补写做过的事。
questions-more = 更多问题
questions-gaps = 文件里找不到的答案
questions-basis = 为什么问这个
questions-uncertainty = 不确定性
questions-decision = 你的决定
questions-id = 编号
uncertainty-low = 低
uncertainty-medium = 中
uncertainty-high = 高
decision-open = 尚未回答
decision-confirmed = 已确认
decision-supplemented = 已补充
decision-denied = 已否认
decision-skipped = 已跳过

## 分享之前

warning-required = 课程要求有“{ $section }”，而档案里这一部分还是空的。
warning-course-question = 课程提问“{ $question }”还没有回答。
warning-unwritten = “{ $section }”里还没有你自己的话。
warning-no-name = 封面还没有填写姓名。
warning-wordless = 有 { $count } 个问题你点了确认，但没有写回答。

## 无法使用的已存数据

stored-damaged = 已保存的数据损坏了，LearnTrace 没有改动它。
    .next = 请重新分析项目（使用命令行时先把这个文件移走），或改用另一份副本。你的回答另外保存，不受影响。
stored-newer = 这份数据由更新版本的 LearnTrace 保存，当前版本没有改动它。
    .next = 请用最新版本打开。
stored-segments-differ = 已保存的工作片段与事件对不上，说明数据在写入后被改动过。
    .next = 请重新分析项目（使用命令行时先把这个文件移走），或改用未经编辑的副本。
stored-fingerprint-differs = 存档与它的指纹不符，说明它在写入后被改动过。
    .next = 请把这个文件移走后重新分析项目，或改用未经编辑的副本。

## 叙述约束拒绝的内容

contract-uncited = 有一句事实陈述没有引用证据。
contract-unknown-citation = 有一处引用指向 `{ $id }`，但证据中没有这一项。
contract-candidate-as-fact = 学生还没确认的猜测被当成了事实。
contract-status-differs = 某个问题的状态与学生的选择不一致。
contract-denied-as-lesson = 学生已否认的内容被写成了收获。
contract-pass-without-log = 文中说测试通过，却没有引用通过的测试记录。
contract-not-the-students-words = 有些话被当作学生所写，但学生并没有写过。
contract-ai-without-evidence = 文中描述了 AI 的使用，却没有会话、提交说明或学生陈述可以佐证。
contract-private-text = 文中含有机密、个人信息或私人路径。
contract-misquoted = 有一处引文与原文档不一致。
warning-undecided = 有 { $count } 个问题你写了回答但还没有确认，这些文字不会进入上交版。
prose-drafted = 下面一段是模型 `{ $model }` 的草稿，学生采纳之前不会进入上交版。
prose-accepted = 下面一段由模型 `{ $model }` 起草，学生已采纳。
reworded = 概要和各阶段中有 { $count } 段文字由模型起草、经学生采纳。其引用已经核对，但这不能证明句子本身无误。
warning-prose-drafted = 有 { $count } 段模型起草的文字你还没有采纳，不会进入上交版。
warning-prose-lapsed = 你采纳过的 { $count } 段模型文字已与现在的证据或回答不符，那里改用规则生成的表述。
contract-speaks-for-student = 文中用了学生的口吻，或替学生陈述了收获、感受或独立完成的情况。
contract-others-work = 文中把他人的工作当作学生的工作来引用。
contract-unaccepted = 模型起草的文字尚未采纳，不能上交。
record-preface-reworded = 方括号里的数字指向文末的证据。左侧带竖线的段落是学生本人的话；其余内容依据项目文件写成，其中概要和各阶段的部分文字由模型起草。
tag-attached = 来自模拟答辩
attached-origin = 这个回答来自一次模拟答辩，由学生自行附上{ $place ->
        [none] { "" }
       *[other] ，涉及 `{ $place }`
    }。{ $model ->
        [none] 问题由 LearnTrace 的规则生成。
       *[other] 问题由模型 { $model } 生成。
    }{ $feedback ->
        [after] 回答写于看过前一次回答的反馈之后。
       *[before] 回答写于看到这道题的反馈之前。
    }
    .title = 讲解 `{ $about }`

## 首页，以及学生自行提供的材料

record-folder = 项目文件夹
record-appendix-file-name = 证据附录
label-built = 做了什么
label-decisions = 几个关键决定
label-ai = AI 怎样参与
tests-written = 学生编写或修改过 { $files } 中的测试。
workflows-written = 学生在 { $files } 中配置了持续集成。
runs-earlier = 保存的测试记录都没有通过，不过此后代码又有改动：
ai-no-session = 学生没有授权 AI 会话。有的提交注明了 AI 工具，但看不出它写了哪些内容、学生向它提了什么要求。
supplied-picture = { $has ->
    [yes] { $caption }（图片由学生提供）
   *[no] 图片由学生提供
}
supplied-output = { $has ->
    [yes] { $caption }（输出由学生提供）
   *[no] 输出由学生提供
}
supplied-did = 我手动验证的步骤（由学生提供）
supplied-saw = 我看到的结果
limit-unwritten = 未记录：{ $sections }。
limit-left-out = 学生略去了：{ $sections }。
limit-ai-unstated = 关于用 AI 做了什么、怎样检查它的输出，学生的说明不完整。
limit-supplied = 注明“由学生提供”的内容无法对照项目核实。
limit-appendix-apart = 编号对应的证据另存为一个文件。
warning-required-left-out = 课程要求有“{ $section }”，但你把它略去了。
warning-few = 再回答 { $count } 个问题，档案会更充实。
