## The command line.

terminal-scope = LearnTrace 将在 { $project } 中读取：
terminal-scope-git = - Git 历史、未提交的改动和测试日志的旧版本
terminal-scope-documents = - 文档（{ $count }）
terminal-scope-logs = - 测试日志（{ $count }）
terminal-scope-own = - 源文件，视为你本人所写（{ $count }；可用 `--own-file` 指定）
terminal-scope-metadata = - AI 会话，仅元数据（{ $count }）
terminal-scope-full = - AI 会话，完整读取（{ $count }）
terminal-scope-unused = 以下文件不会读取，除非用 `--session` 指定（{ $count }）：
terminal-scope-new = 以下文件是上次运行之后新增的，用 `--document` 或 `--test-log` 指定后才会读取（{ $count } 个）：
terminal-scope-options = 当前生效的选项（{ $count } 个）：
terminal-new = （新增）
terminal-remembered = 已沿用上次运行的选择。加上 `--afresh` 可以清除它们。
terminal-undecoded = 有 { $count } 个源文件不是 UTF-8 编码。`{ $path }` 用各种编码读出来是这样的：
terminal-ask-encoding = 请输入显示正常的那种编码；直接回车则跳过这些文件：
terminal-undecoded-skipped = 有 { $count } 个源文件不是 UTF-8 编码，无法据此提问。
    .next = 请加上 `--encoding` 和上面显示正常的编码名称，再运行一次。
terminal-choices-damaged = 无法读取上次运行的选项。没有改动任何内容。
    .next = 请加上 `--afresh` 运行，并重新给出各个选项。
terminal-ask = 是否继续？[y/N]
terminal-written = 已写入：
terminal-save-log = 没有测试日志。可以用这条命令保存一份：`{ $command }`
terminal-next = { $count ->
        [0] 学习档案用于分享，存档请自己保留。
       *[other] 还有 { $count } 个问题未回答，可用 `--confirmations 文件` 回答其中重要的。学习档案用于分享，存档请自己保留。
    }

terminal-declined = 没有读取或写入任何内容。
    .next = 要继续，请回答 `y` 或加上 `--yes`。
terminal-unopened = 无法打开：{ $problem }。
    .next = 请检查路径。项目应是文件夹或 zip，其余参数应是单个文件。
terminal-unwritten = 无法写入：{ $problem }。
    .next = 请用 `--out` 另选一个文件夹。
terminal-not-ours = 这里已有同名文件，它不是 LearnTrace 写的，或者后来被编辑过。没有做任何改动。
    .next = 请给它改名，或用 `--out` 指定其他文件夹。
terminal-not-source = 这不是项目中的源文件。
    .next = 请给出从项目顶层算起的路径，例如 `src/main.py`。
terminal-nothing-stored = 这里没有已保存的分析，因此没有可回答的问题。
    .next = 请先不带 `--confirmations` 运行一次，并使用相同的 `--out`。
terminal-v0-loses = v0 存档不含摘录、目标、反思和 AI 使用声明，且只支持五类问题。略去的内容见其中的 `warnings`。
terminal-busy = 另一个 LearnTrace 正在写入这里，或刚刚写入过。本次运行没有做任何改动。
    .next = 请等它结束后再运行一次。
terminal-other-project = 这个文件夹里是另一个项目的档案和回答。没有做任何改动。
    .next = 请用 `--out` 指定其他文件夹。
terminal-needs-approval = 请先征得学生同意，再加上 `--approved` 重新运行。
terminal-draft-refused = 草稿未被采用，没有写入任何内容。
    .next = 请按 `faults` 修改一次；如果仍不通过，就保留规则生成的表述。
terminal-no-draft = 没有这样一段由模型起草的文字。
    .next = `learntrace narrative DIR show` 会列出各个位置及其状态。
terminal-skill-differs = 那里已有一个内容不同的文件，未作改动。
    .next = 如要替换，请加上 `--force`。
terminal-not-skippable = `--skip` 没有生效：它不是项目中的文档或测试日志，也不是已授权的会话。
    .next = `learntrace discover` 可以列出这些文件。要排除代码，请用 `--folder`。
terminal-starter-proposed = 到 { $commit } 为止的提交看起来是初始代码：它们是别人提交的，而你在此基础上的工作还没有提交。如果这些提交是你的，请加上 `--afresh --author 姓名` 再运行一次。
