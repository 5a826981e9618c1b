## 模拟答辩和口试提纲。

page-defend = 模拟答辩
page-defend-lead = 针对你的代码，练一练答辩时老师会问的问题，找出还讲不清的地方。除非你主动附上，这里的内容不会进入学习档案。
page-defend-reopen = 题目来自现在的代码。请重新打开项目，再开始模拟答辩。
page-defend-recheck = 引用的代码要先和项目核对一遍。请重新打开项目后继续。
page-defend-ways = 练习什么
page-defend-project = 项目答辩
page-defend-project-lead = 针对整个项目，或者你选的文件。
page-defend-claim = 简历经历
page-defend-claim-lead = 输入简历里的一句话，结合项目证据向你提问。
page-defend-files = { $count ->
        [0] 范围：整个项目
       *[other] 范围：已选 { $count } 个文件
    }
page-defend-files-all = 全选搜索结果
page-defend-files-none = 改回整个项目
page-defend-files-more = 还有 { $count } 个没有列出，可以搜索。
page-defend-with-model = 让模型出题并评判我的回答
page-defend-model-does = 模型只能看到引用的代码、要点（其中可能提到其他函数和提交说明）和你的回答；每次请求都会先给你过目。
page-defend-no-model = 不用模型时，答完才会显示要点，由你对照要点自评。
page-defend-connect = 连接模型
page-defend-begin = 开始答辩
page-defend-earlier = 你的模拟答辩
page-defend-row = { $time } · 共 { $planned } 题，已答 { $answered } 题
page-defend-resume = 继续
page-defend-open-report = 报告
page-defend-export = 导出
page-defend-attached = 已附到档案的回答
page-defend-detach = 移除

page-defend-claim-label = 简历里的一句话，中英文均可
page-defend-claim-example = 例如：实现了缓存，将延迟降低 40%
page-defend-claim-demo = 实现了缓存，将延迟降低 40%
page-defend-match = 查找证据
page-defend-matches = 证据找对了吗？
page-defend-matches-lead = 匹配依据的是名字和用词，可能有误。如有不对，请改好再开始。
page-defend-match-topic = { $path } 中的相关内容
page-defend-match-log = 测试日志 { $path }
page-defend-match-none = 未找到证据
page-defend-match-other = 在别的地方
page-defend-match-search = 函数名或文件名
page-defend-claim-limits = 本场上限

page-defend-all = 返回答辩列表
page-defend-finish = 提前结束
page-defend-finish-sure = 结束并查看报告
page-defend-spoiler = 给模型的指令里含有参考要点。想让追问真正考到自己，就不要展开。
page-defend-code = 第 { $number } 题的代码
page-defend-evidence = 查看相关的提交或测试日志
page-defend-answer = 提交回答
page-defend-aloud = 我已口头作答
page-defend-said-aloud = （口头作答）
page-defend-length = 时长
page-defend-minutes = { $minutes } 分钟，{ $count } 道题
page-defend-unasked = 还没练到的主要内容
page-defend-unknown = 我不知道
page-defend-meter = { $label }：已用 { $used }，最多 { $limit }
page-defend-meter-limit = { $label }：最多 { $limit }
page-defend-skip = 跳过这道题
page-defend-leave = 先放一放
page-defend-check = 对照自评
page-defend-check-lead = 对照要点和代码检查你的回答，确实说到了的才算。
page-defend-check-lacks = 请为每个要点选一项。
page-defend-check-done = 完成自评
page-verdict-met = 已答到
page-verdict-partly = 部分答到
page-verdict-missing = 未答到
page-verdict-misunderstood = 理解有误
page-defend-weight = { $key ->
        [yes] 关键要点，权重 { $weight }
       *[no] 权重 { $weight }
    }
page-defend-line = 第 { $line } 行
page-defend-to-answer = 你的回答
page-defend-points = 逐点反馈
page-defend-notes = 关于本场的说明（{ $count }）
page-defend-goal = 参考要点：
page-defend-goals = 学习目标：{ $goals }
page-defend-blank = 这道题不计分。
page-defend-void-draft = 你已经写下的内容
page-defend-attach = 把这个回答附到我的档案里（不带分数）
page-defend-learn = 看讲解，再答一次
page-defend-next = 下一题
page-defend-to-report = 查看报告
page-defend-ask-model = 请模型继续
page-defend-without-model = 这一步不用模型
page-defend-waive = 本场答辩不再逐次预览请求
page-defend-used = 已用
page-defend-limit = 上限
page-defend-unreported = 未报告

page-defend-report = 模拟答辩报告
page-defend-heading = { $number }. { $topic }：{ $about }
page-defend-weak = 答辩前值得再看看
page-defend-to-review = 去复习
page-defend-weak-reviewed = 这些薄弱点也会排进“读代码”的复习计划。
page-defend-topics = 按主题
page-defend-topic-questions = 题数
page-defend-topic-result = 得分
page-defend-topics-once = 缩进的主题包含在上一级主题里，每道题只计一次。
page-defend-use = 上限与用量

page-sheet = 生成口试提纲
page-sheet-lead = 针对学生自己的代码出题，附代码摘录、考查要点和追问。它会读取项目的代码、历史、文档和测试日志；不用模型，不给成绩，也不保存任何内容。
page-sheet-record = 加入学习档案（可选）
page-sheet-no-record = 移除
page-sheet-authors = 考查哪位学生？
page-sheet-authors-lead = 请勾选这名学生的身份。都不勾选时，以档案引用的提交为准；没有档案就针对全部代码。
page-sheet-make = 生成提纲

page-privacy-kept-defence = 模拟答辩时：引用的代码、问题、你的回答和反馈，直到你删除这场答辩。开始答辩会读取所有未被忽略的源文件。
page-feature-viva-question = 答辩：出题
page-feature-viva-judgement = 答辩：评判
page-feature-viva-follow-up = 答辩：追问
page-feature-viva-lesson = 答辩：讲解
