## Checking records.

page-check = 批阅与核对
page-check-lead = 对照代码看每名学生自己写的内容，写批注，为全班打印口试提纲。一切都在这台电脑上完成，不打分。
page-check-foreign = 没有一条对得上，是不是选错了项目？
page-check-summary = 共有 { $count } 条引用和陈述，{ $faults ->
        [0] 没有发现与项目不符的。
       *[other] 其中 { $faults } 条不一致或找不到。
    }{ $unknown ->
        [0] {""}
       *[other] 有 { $unknown } 条无法核对。
    }
page-check-commit = 核对时项目位于提交 { $commit }。
page-check-citations = 逐条查看引用和陈述
page-check-twin = 它现在是提交 { $commit }。
page-check-reference = { $kind ->
    [commit] 提交 { $target }
    [log] 测试日志 { $target }
    [document] 文档 { $target }
    [file] 文件 { $target }
    [session] AI 会话 { $target }
    [uncommitted] 未提交的改动 { $target }
    [imported] 导入自 { $target }
    [earlier] 早先的证据 { $target }
    [none] 附录里没有这个编号。
   *[other] { $kind } { $target }
    }
page-check-line = 档案里有这一行，项目里没有：
page-check-csv = CSV
page-check-meaning = “一致”表示项目中确有档案所引的内容，或者档案所说的哈希、数量和测试结果与项目相符。它不能证明作者是谁，学生本人的话也不在核对之列。“无法核对”不代表有问题，每一条都注明了原因。
page-matching = 一致
page-changed = 不一致
page-missing = 找不到
page-not-checkable = 无法核对

## The desk.

page-desk-drop = 把从学习通、Moodle、Canvas 或 GitHub Classroom 下载的作业直接拖到这里。
page-desk-drop-more = 课程要求和学生名单（CSV 或 Excel）也可以拖进来，现在或稍后都行。只看一名学生时，拖入他的档案和项目即可。
page-desk-folder = 打开文件夹
page-desk-files = 添加文件
page-desk-demo = 看看示例班级
page-desk-demo-name = 示例班级（虚构）
page-desk-kept = 您对 { $count } 份作业的批注还在，重新打开同一批作业就能继续。
page-desk-roster = 名单：{ $count } 人
page-desk-tally = 已交 { $handed } 份，{ $absent ->
    [0] {""}
   *[other] 未交 { $absent } 人，
}{ $unreadable ->
    [0] {""}
   *[other] 另有 { $unreadable } 份读不到档案，
}已阅 { $read } 份。
page-desk-checking = 还有 { $count } 份正在核对。
page-desk-excel = 导出 Excel
page-desk-save = 保存批注
page-desk-close = 关闭班级
page-desk-views = 查看方式
page-desk-students = 按学生看
page-desk-across = 按题目看
page-desk-orals = 口试
page-desk-class = 学生列表
page-desk-sort = 排序
page-desk-by-team = 小组
page-desk-by-unread = 未阅在前
page-desk-by-attention = 需留意的在前
page-desk-team = 第 { $count } 组
page-desk-with = 同组：{ $names }
page-desk-read = 已阅
page-desk-unread = 未阅
page-desk-absent = 未交
page-desk-no-record = 没有可读的档案
page-desk-no-project = 没找到项目
page-desk-off-roster = 不在名单上
page-desk-faults = { $count } 处与项目不符
page-desk-blank = { $count } 项必填内容没写
page-desk-project = 项目：
page-desk-whole-download = 整个文件夹
page-desk-pair = 指定项目
page-desk-pair-as-found = 按自动匹配的结果
page-desk-pair-none = 没有项目
page-desk-required = 课程要求的内容
page-desk-own-words = 学生自己写的内容
page-desk-nothing = 没写
page-desk-length = { $count } 字
page-desk-note = 批注（只有您能看到）
page-desk-next = 已阅，下一份
page-desk-keys = 也可以按 N 键（写批注时按 Ctrl+Enter）。按 J、K 键上下切换。
page-desk-earlier = 对另一份作业的批注：{ $text }
page-desk-being-checked = 正在对照项目核对…
page-desk-picture = 学生提供的图片
page-desk-from-project = 学生项目里的内容：
page-desk-from-hand-in = 档案里写的是：
page-desk-which = 看哪一题
page-orals-lead = 每名学生一份：他在档案里写的话和对应的代码、一个他没写到的主题、考查要点，以及记录用的空白。五分钟的口试正好一页。
page-orals-minutes = 每人几分钟
page-orals-make = 生成 { $count } 份口试提纲
page-orals-progress = 已生成 { $done } 份，共 { $count } 份

## Setting an assignment.

page-starts = 套用模板：
page-start-lab = 每周实验
    .rule = 可以请 AI 解释报错和概念。请写明问了什么、怎样验证的。交上来的每一行代码都要能讲清楚。
    .questions = 你在哪里卡住了？后来是怎么解决的？
page-start-team = 小组项目
    .rule = 可以使用 AI。请至少写一条你采用、修改或拒绝过的建议，并说明理由。每名组员各写一份档案。
    .questions =
        你负责哪一部分？它和组员的工作怎样衔接？
        最难查的问题是什么？你是怎么找到原因的？
page-start-capstone = 毕业设计
    .rule = 可以使用 AI，但用过的工具都要写明。请写两三次具体经过，以及每次是怎样验证的。答辩时全部代码都由你负责解释。
    .questions =
        你考虑过哪种方案，后来为什么放弃了？
        你怎么知道系统达到了预期？
        它目前还有哪些不足？
page-brief-due-on = 截止日期
page-brief-limit = 页数上限
page-brief-bad-limit = 页数上限须是 1 到 100 之间的整数，不限页数就留空。
page-brief-long-course = 课程名称超过了 200 字。
page-brief-long-rule = AI 使用规定超过了 4000 字。
page-brief-bad-questions = 问题最多 20 个，每个不超过 500 字。
page-brief-bad-topics = 专题最多 20 个，每个都要有名称和关键词，各不超过 100 字。
page-brief-preview = 学生会看到
page-brief-giving = 发给学生
page-brief-hosted = 我会把文件和本页面放在网站的同一目录下，学生打开链接就能自动载入
page-brief-link = 链接：
page-brief-paragraph = 可以贴到教学平台的通知
page-brief-copy = 复制通知
page-brief-copied = 已复制。
page-announce = { $way ->
    [link] 请打开 { $link } ，选择你的项目文件夹，整理学习档案。
    [drop] 请打开 { $link } ，把附件 course-brief.json 拖到页面上，再选择你的项目文件夹，整理学习档案。
   *[file] 请用浏览器打开附件 learntrace.html，把 course-brief.json 拖到页面上，再选择你的项目文件夹，整理学习档案。
}
page-announce-hand-in = 请提交导出的 HTML 或 Word 文件，以及项目的 zip 压缩包（要包含隐藏的 .git 文件夹）。
page-check-nothing = 没有一条能核对。
page-desk-unchecked = 没有 Git 历史，无法核对
page-orals-without = 以下学生没有提纲：{ $names }。
