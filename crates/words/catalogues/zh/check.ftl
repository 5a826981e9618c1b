## Checking records.

not-a-record = 这不是 LearnTrace 导出的学习档案。
    .next = 请向学生索取在“上交”页导出的 HTML、Word 或 Markdown 文件。PDF 无法核对。
no-records-found = 这里没有找到学习档案。
    .next = 请选择存放全班档案和项目的文件夹或压缩包。如果这是某名学生的项目，请再添加他的档案。
check-record = 档案
check-project = 项目
check-shared = 同一项目还用于
check-commit = 核对时的提交
check-sections = 缺少的部分
check-matching = 一致
check-changed = 不一致
check-missing = 找不到
check-not-checkable = 无法核对
check-no-project = 未找到项目
check-no-record = 未找到档案
check-submission = 所交作业
check-pairing = 配对依据
check-reasons = 原因

## 各种结果的原因，以及配对的依据。

check-why-session = 依据是 AI 会话，只有学生本人才有。
check-why-uncommitted = 依据是生成档案时尚未提交的改动。
check-why-imported = 这项内容导入自 Python 版 LearnTrace 的存档。
check-why-earlier = 档案本身已说明，这项证据已不在项目中。
check-why-no-git = 项目里没有 `.git` 文件夹（例如 GitHub 的“Download ZIP”），因此查不到提交。
check-why-git-unreadable = 项目的 `.git` 无法读取，或指向一个没有交上来的仓库。
check-why-history-incomplete = 历史不完整，例如浅克隆或仓库已损坏。
check-why-rewritten = 档案生成之后，提交历史似乎被改写过（rebase、amend 或 squash），所以哈希变了。
check-why-undecodable = 这段文本不是 UTF-8，档案也没有注明能读出它的编码。
check-why-unreadable = 这个文件在这里读不了：可能过大、存放在 Git LFS 中，或属于机密文件。
check-why-masked = 用来确定是哪个文件或哪段文字的内容已被隐去。
check-why-not-handed-in = 交上来的内容里没有这个文件。它可能从未提交过，也可能不在这个文件夹内。
check-why-scope-unknown = 这取决于学生选择读取的范围，如身份、分支和日志。
check-why-fewer-in-clone = 项目里没有这么多。但它是克隆得到的，可能缺少学生本地的分支或日志。
check-why-log-read-differently = 从日志读出的结果与这句话不同。其他版本的 LearnTrace 可能有不同的读法。
check-why-unknown-wording = 这句话不是 LearnTrace 按内置规则生成的，因此没有核对其中的数字和结果。它可能出自模型，也可能被人改过。
check-why-citation-fails = 这句话引用的证据没能核实。
check-why-commit-absent = 项目里没有这个哈希的提交，也没有发现改写后的副本。它也可能从未推送过。
check-why-file-differs-now = 交上来的各个版本里都没有这段内容。文件也可能在档案生成之后改动过。
check-why-uncited = 这句话没有引用，而 LearnTrace 写出这样的句子时总会附上引用。
check-why-hash-differs = 这句话提到的提交和它引用的对不上。
check-why-count-differs = 按项目算不出这个数字或这些日期。
check-why-result-differs = 它所引用的日志都没有显示这个结果。
check-why-inconsistent = 它与档案的其他部分对不上。
check-why-same-submission = 档案和项目是一起交上来的。
check-why-student-number = 项目的名称里有这名学生的学号。
check-why-full-name = 项目的名称里有这名学生的完整姓名。
check-why-holds-commits = 项目里有档案所涵盖的第一次和最后一次提交。
check-why-only-project = 这里只有这一个项目，其名称与档案标题相符。
check-why-no-project = 没有找到与这份档案对应的项目。
check-why-no-record = 没有找到对应的学习档案。
check-why-word-or-pdf = 这里的 PDF 或其他文档无法核对，请向学生索取 LearnTrace 导出的 HTML、Word 或 Markdown 文件。
check-why-not-a-zip = 这里有 RAR 等无法打开的压缩包，请解压后重新核对。
check-why-zip-unopened = 这里有一个压缩包打不开，可能已损坏、太大或设有密码。
check-why-appendix-apart = 证据附录是单独的文件，没有和档案一起交上来。
check-why-teachers-choice = 项目由您指定。
check-why-absent = 在名单上，但没有交作业。
check-why-off-roster = 名单上没有这名学生。

## The desk.

check-read = 已阅
check-read-yes = 是
check-note = 批注
check-length = 字数：{ $name }
appendix-alone = 这只是证据附录，没有档案正文。
    .next = 请把正文一起选上。
seat-unknown = 下载的作业里已经没有这份档案了。
    .next = 请重新打开。
oral-without-project = 没有找到这名学生的项目，问题全部来自档案。
    .next = 请指定项目后重新生成。
roster-unreadable = 名单无法读取，可能已损坏或设有密码。
    .next = 请用 Excel 或 WPS 打开，另存为 .xlsx 或 CSV。
roster-web-page = 这份名单其实是网页，只是用了表格的扩展名，有些教务系统会这样导出。
    .next = 请用 Excel 或 WPS 打开，另存为 .xlsx 或 CSV。
roster-no-students = 这个文件里没有找到学生。
    .next = 请加一行含“姓名”或“学号”的表头，下面每行一名学生。
roster-too-long = 名单超过了 { $limit } 行。
    .next = 请只保留本班学生。
roster-numbers-rounded = 名单里的学号被表格软件改成了 2.02E+11 这样的科学计数法。
    .next = 请使用下载时的原文件，或存为 .xlsx 而不是 CSV。
