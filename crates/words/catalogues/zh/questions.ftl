## Questions. `.title` names the moment in the record, and `.basis` says what was
## observed. `.prompt` is the question as it stands below its basis, where that already quotes the code.

ask-fixed = { topic-opening }测试 `{ $test }` 失败过，提交 { $commit } 改动了它用到的 `{ $function }`。这次失败说明了什么？你是怎样确定要改哪里的？
    .prompt = 这次失败说明了什么？你是怎样确定要改哪里的？
    .title = `{ $function }` 的测试没通过
    .basis = 日志显示 `{ $test }` 失败。提交 { $commit } 改动了 `{ $file }` 中的 `{ $function }`。{ $passed ->
        [yes] 在另一次运行中它通过了。
       *[no] 此后没有哪次运行能说明它已通过。
    }
ask-test-changed = { topic-opening }测试 `{ $test }` 失败过，而提交 { $commit } 改的是这个测试本身。你是怎样判断该改测试的？
    .prompt = 你是怎样判断该改测试的？
    .title = 修改测试 `{ $test }`
    .basis = 日志显示 `{ $test }` 失败。提交 { $commit } 在 `{ $file }` 中改动了这个测试。{ $passed ->
        [yes] 在另一次运行中它通过了。
       *[no] 此后没有哪次运行能说明它已通过。
    }
ask-failed-then-passed = { topic-opening }测试 `{ $test }` 在一次运行中失败，之后的一次运行通过了。当时哪里不对？两次之间有什么变化？
    .prompt = 当时哪里不对？两次之间有什么变化？
    .title = `{ $test }` 从失败到通过
    .basis = 一次运行显示 `{ $test }` 失败，之后的一次运行通过。
ask-condition = { topic-opening }你把 `{ $function }` 里的条件 `{ $before }` 改成了 `{ $after }`。两者在哪种情况下结果不同？你是怎样发现这种情况的？
    .prompt = 两者在哪种情况下结果不同？你是怎样发现这种情况的？
    .title = `{ $function }` 的判断条件
    .basis = 提交 { $commit } 在 `{ $file }` 中把 `{ $before }` 改为 `{ $after }`。
ask-bound = { topic-opening }`{ $function }` 里的 `{ $before }` 变成了 `{ $after }`。正好落在边界上时会发生什么？你是怎样验证的？
    .prompt = 正好落在边界上时会发生什么？你是怎样验证的？
    .title = `{ $function }` 的边界
    .basis = 提交 { $commit } 在 `{ $file }` 中把 `{ $before }` 改为 `{ $after }`。
ask-loop = { topic-opening }你把 `{ $function }` 里的循环从 `{ $before }` 改成了 `{ $after }`。为什么这样改？你是怎样确认循环范围正确的？
    .prompt = 为什么这样改？你是怎样确认循环范围正确的？
    .title = `{ $function }` 的循环
    .basis = 提交 { $commit } 在 `{ $file }` 中把循环 `{ $before }` 改为 `{ $after }`。
ask-clause-added = { topic-opening }你在 `{ $function }` 的一个条件里加上了 `{ $clause }`。它针对的是什么情况？你是怎样发现需要它的？
    .prompt = 它针对的是什么情况？你是怎样发现需要它的？
    .title = 为 `{ $function }` 补充条件
    .basis = 提交 { $commit } 在 `{ $file }` 中给一个条件加上了 `{ $clause }`。
ask-clause-dropped = { topic-opening }你从 `{ $function }` 的一个条件里去掉了 `{ $clause }`。为什么去掉？你是怎样确认它带来的影响的？
    .prompt = 为什么去掉？你是怎样确认它带来的影响的？
    .title = 去掉 `{ $function }` 的一个条件
    .basis = 提交 { $commit } 在 `{ $file }` 中从一个条件里去掉了 `{ $clause }`。
ask-case-added = { topic-opening }你给 `{ $function }` 加上了对 `{ $condition }` 的判断。这种情况什么时候出现？加之前会怎样？
    .prompt = 这种情况什么时候出现？加之前会怎样？
    .title = `{ $function }` 新增的分支
    .basis = 提交 { $commit } 在 `{ $file }` 中新增了针对 `{ $condition }` 的分支。
ask-calculation = { topic-opening }你把 `{ $function }` 里的 `{ $before }` 改成了 `{ $after }`。新的写法是怎样得出的？你用什么验证了它？
    .prompt = 新的写法是怎样得出的？你用什么验证了它？
    .title = `{ $function }` 的表达式
    .basis = 提交 { $commit } 在 `{ $file }` 中把 `{ $before }` 改为 `{ $after }`。
ask-escaping = { topic-opening }你把 `{ $function }` 里的 `{ $before }` 改成了 `{ $after }`。这涉及哪些字符或输入？你是怎样检查结果的？
    .prompt = 这涉及哪些字符或输入？你是怎样检查结果的？
    .title = `{ $function }` 对特殊字符的处理
    .basis = 提交 { $commit } 在 `{ $file }` 中把 `{ $before }` 改为 `{ $after }`。
ask-escape-added = { topic-opening }你在 `{ $function }` 里加上了 `{ $after }`。没有它的话，什么样的内容会混进来？你是怎样检查效果的？
    .prompt = 没有它的话，什么样的内容会混进来？你是怎样检查效果的？
    .title = `{ $function }` 的转义
    .basis = 提交 { $commit } 在 `{ $file }` 中加入了 `{ $after }`。
ask-query = { topic-opening }你把 `{ $function }` 里的查询从 `{ $before }` 改成了 `{ $after }`。为什么这样改？你是怎样检查它的效果的？
    .prompt = 为什么这样改？你是怎样检查它的效果的？
    .title = `{ $function }` 的查询
    .basis = 提交 { $commit } 在 `{ $file }` 中把查询 `{ $before }` 改为 `{ $after }`。
ask-handler-added = { topic-opening }你给 `{ $function }` 加上了异常处理。那里可能出什么错？为什么这样处理？
    .prompt = 那里可能出什么错？为什么这样处理？
    .title = `{ $function }` 的异常处理
    .basis = 提交 { $commit } 在 `{ $file }` 中为已有代码加上了异常处理。
ask-handler-changed = { topic-opening }`{ $function }` 原来捕获 `{ $before }`，现在捕获 `{ $after }`。为什么要改变它处理的错误范围？
    .title = `{ $function }` 捕获的异常
    .basis = 提交 { $commit } 在 `{ $file }` 中把捕获的异常从 `{ $before }` 改为 `{ $after }`。
ask-removed = { topic-opening }`{ $function }` 里围绕 `{ $condition }` 的那段逻辑是你在提交 { $earlier } 中写的，后来又删掉了。你为什么放弃了它？
    .title = 从 `{ $function }` 删去的逻辑
    .basis = 提交 { $commit } 在 `{ $file }` 中删除了提交 { $earlier } 写入的逻辑。
ask-function-removed = { topic-opening }你在提交 { $earlier } 中写了 `{ $function }`，后来又删掉了。它原本是做什么的？为什么不再需要？
    .title = 删除 `{ $function }`
    .basis = 提交 { $commit } 在 `{ $file }` 中删除了提交 { $earlier } 写入的 `{ $function }`。
ask-restored = { topic-opening }你在 `{ $function }` 里试过 `{ $before }`，后来又改回了 `{ $after }`。这期间你发现了什么？
    .prompt = 这期间你发现了什么？
    .title = `{ $function }` 改回原来的写法
    .basis = 提交 { $commit } 在 `{ $file }` 中恢复了被提交 { $earlier } 替换掉的 `{ $after }`。
ask-rewritten = { topic-opening }你在提交 { $commit } 中重写了 `{ $function }` 的大部分。新做法和原来有什么不同？为什么要换？
    .title = 重写 `{ $function }`
    .basis = 提交 { $commit } 在 `{ $file }` 中替换了 `{ $function }` 的大部分内容。
ask-swapped = { topic-opening }`{ $function }` 从使用 `{ $before }` 换成了 `{ $after }`。为什么要换？换完之后你检查了什么？
    .prompt = 为什么要换？换完之后你检查了什么？
    .title = 从 `{ $before }` 换到 `{ $after }`
    .basis = 提交 { $commit } 在 `{ $file }` 中用 `{ $after }` 代替了 `{ $before }`。
ask-limit = { topic-opening }你把 `{ $function }` 里的 `{ $before }` 改成了 `{ $after }`。新的取值是怎样确定的？
    .prompt = 新的取值是怎样确定的？
    .title = `{ $function }` 的限值
    .basis = 提交 { $commit } 在 `{ $file }` 中把 `{ $before }` 改为 `{ $after }`。
ask-validation = { topic-opening }现在 `{ $function }` 遇到 `{ $condition }` 会报错。你为什么决定拒绝这种情况？是怎样验证的？
    .prompt = 你为什么决定拒绝这种情况？是怎样验证的？
    .title = `{ $function }` 的校验
    .basis = 提交 { $commit } 在 `{ $file }` 中新增了对 `{ $condition }` 的报错。
ask-requirement = { topic-opening }你把 `{ $file }` 里的“{ $before }”改成了“{ $after }”。这条要求为什么变了？代码因此要做什么调整？
    .prompt = 这条要求为什么变了？代码因此要做什么调整？
    .title = `{ $file }` 中的一条要求
    .basis = 提交 { $commit } 在 `{ $file }` 中把“{ $before }”改为“{ $after }”。
ask-suggestion-differs = { topic-opening }{ $host } 为 `{ $file }` 建议的代码，没有全部出现在你随后的提交 { $commit } 里。你是否修改或舍弃了这个建议？如果是，为什么？
    .prompt = 你是否修改或舍弃了这个建议？如果是，为什么？
    .title = 对 `{ $file }` 的一条建议
    .basis = { $host } 为 `{ $file }` 建议了 { $suggested } 行代码，其中 { $missing } 行不在提交 { $commit } 中。
ask-session-fix = { topic-opening }在一次 { $host } 会话里，测试命令先是失败，改动 { $files } 之后，又有一次测试命令通过了。当时问题出在哪里？你是怎样判断这次改得对不对的？
    .prompt = 当时问题出在哪里？你是怎样判断这次改得对不对的？
    .title = 测试从失败到通过：{ $files }
    .basis = 会话记录了 { $failures } 次失败的测试命令、对 { $files } 的编辑，以及随后一次通过的测试命令。
ask-follow-up = { topic-opening }你和 { $host } 连续 { $turns } 轮都在改 `{ $file }`。你当时想达到什么效果？又是怎样判断不用再改了的？
    .prompt = 你当时想达到什么效果？又是怎样判断不用再改了的？
    .title = 连续 { $turns } 轮修改 `{ $file }`
    .basis = 在同一次 { $host } 会话里，连续 { $turns } 次提问之后都有对 `{ $file }` 的编辑。

ask-agent-rule = 你在给编程助手的说明 `{ $file }` 里加了一条：“{ $rule }”。是遇到了什么情况才写下这条规则的？之后你怎么确认它照做了？
    .prompt = 是遇到了什么情况才写下这条规则的？之后你怎么确认它照做了？
    .title = 在 `{ $file }` 里给助手定规则
    .basis = 一次提交在给编程助手的说明 `{ $file }` 里加入了“{ $rule }”。
ask-agent-rules = 你在提交“{ $subject }”里修改了给编程助手的说明 `{ $file }`。助手当时哪里做得不对，或者缺了什么信息？改完以后有效果吗？
    .prompt = 助手当时哪里做得不对，或者缺了什么信息？改完以后有效果吗？
    .title = 修改 `{ $file }`
    .basis = 提交“{ $subject }”修改了给编程助手的说明 `{ $file }`。
why-agent-rules = 编程助手会读取这个文件，但单凭它看不出你是否用过助手、用来做什么。
why-topic-tool = 提交里提到了这个工具，但看不出哪些行是它写的，也看不出你向它提了什么要求。

## Why a candidate is as uncertain as it is.

why-diff-only = 代码只能说明改了什么，看不出原因，也看不出它对你是否重要。
why-message-says-fix = 提交说明本身也称这是一次修复。
why-first-commit = 这是第一个提交，其中可能有作业自带的代码。
why-picked-file = 没有历史记录说明它是何时、怎样写成的。
why-uncommitted = 这段代码还没有提交，没有历史能说明它是何时、怎样写成的。
why-order-known = 历史或记录的时间表明改动在失败之后，但这不能证明正是它解决了问题。
why-order-unknown = 历史和记录的时间都无法说明先后，这次改动也可能早于失败。
why-no-pass = 没有日志显示这个测试之后通过了。
why-pass-unnamed = 通过的那次运行没有逐个列出测试名称。
why-no-change-seen = 两次运行之间没有记录到代码改动。
why-lines-prove-nothing = 代码不同不能证明是你改的，也可能是其他工具或后续步骤造成的。
why-session-order = 先后顺序由会话本身给出。
why-tests-unnamed = 命令内容和输出都不保留，所以前后两次命令运行的未必是同一批测试。
why-prompts-unread = 提问内容不保留，所以这几轮也可能是在改同一个文件里互不相干的地方。

## Notices.

questions-history-cut = 提交历史太长，无法全部检索，因此你最早的 { $count } 个提交没有生成问题，但仍会列在证据里。
    .next = 可以把范围限定到某个文件夹或日期，或打开这些提交，自己补写做过的事。
questions-code-cut = 代码太多，没有全部读完，你有 { $count } 个文件（如 `{ $example }`）没有用来提问。
    .next = 请把范围限定在你主要工作所在的文件夹。
questions-commit-cut = 提交 { $commit } 太大，只检索了其中一部分来生成问题。
    .next = 请把范围限定到你自己工作所在的文件夹。
questions-failures-cut = 失败过的测试超过 { $limit } 个，只追踪了其中这么多。
    .next = 如果有重要的失败没被问到，可以自己补写。
questions-files-too-large = 有 { $count } 个源文件超过 1 MiB，没有生成问题（如 { $examples }）。
    .next = 如果其中有你写的，可以自己补写做过的事。
questions-files-unread = 有 { $count } 个源文件的某些版本缺失、损坏或不是文本，没有生成问题（如 { $examples }）。
    .next = 可以运行 `git fsck` 查看缺失内容，或重新克隆项目。
ask-proposed = { $question }
    .title = 模型提出：{ $title }
    .basis = 这里的证据由模型 `{ $model }` 选出，标题和问题也由它写成。
reason-proposed = 这个问题是模型提的，不是按内置规则生成的；LearnTrace 只核对过它引用的证据确实存在。
ask-lost = （这个问题的原文没有保留下来。）
    .title = 早先的一条回答
    .basis = 问题和它的证据都已不在了。
why-lost = 只留下了你写的内容。

## No rule asks these. Stored snapshots and answers still hold them.

ask-built-recursion = `{ $function }` 会调用自己。递归靠什么停下来？层数较深的情况你是怎样验证的？
    .title = `{ $function }` 的实现
    .basis = { $commit ->
        [none] 学生选为本人所写的 `{ $file }` 中有 `{ $function }`。
        [uncommitted] `{ $file }` 中有尚未提交的 `{ $function }`。
       *[other] 提交 { $commit } 在 `{ $file }` 中新增了 `{ $function }`。
    }
ask-built-loop = `{ $function }` 里有一个以 `{ $condition }` 为条件的循环。为什么用这个条件？你是怎样确认它停在正确位置的？
    .title = `{ $function }` 的实现
    .basis = { $commit ->
        [none] 学生选为本人所写的 `{ $file }` 中有 `{ $function }`。
        [uncommitted] `{ $file }` 中有尚未提交的 `{ $function }`。
       *[other] 提交 { $commit } 在 `{ $file }` 中新增了 `{ $function }`。
    }
ask-built-case = `{ $function }` 根据 `{ $condition }` 走不同的分支。这种情况在你的程序里意味着什么？不做这个判断会怎样？
    .title = `{ $function }` 的实现
    .basis = { $commit ->
        [none] 学生选为本人所写的 `{ $file }` 中有 `{ $function }`。
        [uncommitted] `{ $file }` 中有尚未提交的 `{ $function }`。
       *[other] 提交 { $commit } 在 `{ $file }` 中新增了 `{ $function }`。
    }
ask-built-steps = `{ $function }` 按 `{ $steps }` 循环。每一轮完成了什么？你用哪些输入试过它？
    .title = `{ $function }` 的实现
    .basis = { $commit ->
        [none] 学生选为本人所写的 `{ $file }` 中有 `{ $function }`。
        [uncommitted] `{ $file }` 中有尚未提交的 `{ $function }`。
       *[other] 提交 { $commit } 在 `{ $file }` 中新增了 `{ $function }`。
    }
ask-built-handler = `{ $function }` 捕获了 `{ $error }`。它什么时候会发生？为什么在这里处理？
    .title = `{ $function }` 的实现
    .basis = { $commit ->
        [none] 学生选为本人所写的 `{ $file }` 中有 `{ $function }`。
        [uncommitted] `{ $file }` 中有尚未提交的 `{ $function }`。
       *[other] 提交 { $commit } 在 `{ $file }` 中新增了 `{ $function }`。
    }
ask-test-with-change = 你在编写 `{ $tested }` 的同时加入了测试 `{ $function }`。为什么选这个用例？它能发现什么样的错误？
    .prompt = 为什么选这个用例？它能发现什么样的错误？
    .title = 测试 `{ $tested }`
    .basis = 提交 { $commit } 在 `{ $file }` 中加入了测试 `{ $function }`，并改动了它调用的 `{ $tested }`。
ask-test-added = 程序出了什么问题时，你的测试 `{ $function }` 才会失败？你为什么觉得这一点值得测？
    .title = 测试 `{ $function }`
    .basis = { $commit ->
        [none] 学生选为本人所写的 `{ $file }` 中有 `{ $function }`。
        [uncommitted] `{ $file }` 中有尚未提交的 `{ $function }`。
       *[other] 提交 { $commit } 在 `{ $file }` 中新增了 `{ $function }`。
    }
