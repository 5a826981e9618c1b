## Checking records.

page-check = 核对档案
page-check-lead = 在这台电脑上，把每条引用与学生的项目逐一比对。不保存任何内容，也不评分。
page-check-one = 一名学生
page-check-pick = 选择档案（HTML 或 Markdown）
page-check-drop = 也可以把档案和项目拖到这里。
page-check-foreign = 没有一条对得上，是不是选错了项目？
page-check-needs-record = 已打开项目。请再选择或拖入这名学生的档案。
page-check-needs-project = 已选好档案。请再打开或拖入这名学生的项目。
page-check-class = 整个班级
page-check-class-lead = 一个包含全部档案和项目的文件夹或 zip，例如从教学平台下载的全班作业。
page-check-folder = 打开班级文件夹
page-check-zip = 打开班级 zip
page-check-sections = 缺少的部分
page-check-summary = 共有 { $count } 条引用和陈述，{ $faults ->
        [0] 没有发现与项目不符的。
       *[other] 其中 { $faults } 条不一致或找不到，列在各份档案的最前面。
    }{ $unknown ->
        [0] {""}
       *[other] 有 { $unknown } 条无法核对。
    }
page-check-complete = 无
page-check-commit = 核对时的提交
page-check-shared = 同一项目还用于：{ $names }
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
page-check-csv = 下载 CSV
page-check-meaning = “一致”表示项目中确有档案所引的内容，或者档案所说的哈希、数量和测试结果与项目相符。它不能证明作者是谁，学生本人的话也不在核对之列。“无法核对”不代表有问题，每一条都注明了原因。
page-matching = 一致
page-changed = 不一致
page-missing = 找不到
page-not-checkable = 无法核对
