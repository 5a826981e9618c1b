## 分析或请求可能遇到的问题

project-not-open = 这个标签页还没有打开项目文件夹。
    .next = 重新打开文件夹即可查看其中的文件，你的回答都还在。
nothing-analysed = 还没有分析过任何项目。
    .next = 请先打开一个项目。
author-unknown = 没有作者为“{ $author }”的提交。现有的作者是：{ $authors }。
    .next = 请使用 Git 中记录的姓名或邮箱。
authors-undivided = 这个仓库有 { $count } 位作者，但没有指明哪位是你，所以所有提交都被一视同仁。
    .next = 请指明哪些身份是你（命令行：`--author 姓名`）。
starter-unknown = 历史中找不到初始提交 `{ $commit }`，或者有多个提交以它开头，因此没有把任何提交当作初始代码。
    .next = 请从列表中选择初始提交，或给出更长的哈希。
folder-unknown = 项目里没有 `{ $folder }` 这个文件夹，因此范围内没有任何工作。
    .next = 请检查拼写和大小写，或者留空。
log-versions-cut = 历史中的测试日志超过 { $limit } 个版本，只读取了最近的这些。
    .next = 一般无需处理；如果早期的某次运行很重要，请把那份日志单独存成文件。
document-shortened = 这份文档较长，只保留了前 { $sections } 节，每节最多 { $characters } 个字符。
    .next = 如需引用后面的内容，请直接复制到回答里。
secret-not-read = 这个文件可能含有密码或密钥，因此没有读取。
    .next = 如果其中没有机密，请给它换个名字。
content-opaque = 无法显示这个文件的内容：它是链接、二进制文件或机密文件，或者过大、已缺失。
    .next = 具体原因见该提交的文件列表。
event-unknown = 这条证据不在当前的分析结果里。
    .next = 请返回，从档案中重新选择。
brief-invalid = 这不是 LearnTrace 能读取的课程要求文件：{ $problem }
    .next = 请向老师索取用 LearnTrace 表单保存的文件。
answers-invalid = 这不是 LearnTrace 能读取的回答文件：{ $problem }
    .next = 请对照 `schemas/confirmations.schema.json` 检查。
answer-unknown-candidate = 已保存的分析里没有编号为 `{ $id }` 的问题，所有回答均未写入。
    .next = 请使用 `learning-questions.md` 中的编号。
answer-repeated = 问题 `{ $id }` 被回答了两次，所有回答均未写入。
    .next = 每个问题只保留一个回答。
answer-needs-words = 对 `{ $id }` 的回答是“补充”，却没有写任何内容，所有回答均未写入。
    .next = 请在 `student_statement` 中写明实际情况，或改为“确认”。
product-refused = LearnTrace 生成的内容没有通过它自己的检查，因此没有导出：{ $problem }
    .next = 你的回答不受影响。请把这个问题反馈给 LearnTrace。

## Checking records.

not-a-record = 不是 HTML 或 Markdown 格式的学习档案。
    .next = 请向学生索取在“上交”页导出的 HTML 或 Markdown 文件。其他文件都无法核对，Word 和 PDF 副本也不行。
no-records-found = 这里没有找到 HTML 或 Markdown 格式的学习档案。
    .next = 请选择存放全班档案和项目的文件夹或 zip。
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

## The Python LearnTrace.

import-no-archive = 所选文件中必须恰好有一个 Python 版 LearnTrace 的存档。
    .next = 请选择它的 `.learntrace/archive-records.json`，以及需要的确认文件。
import-invalid = 这不是有效的 v0 文件：{ $problem }
    .next = 请使用 Python 版 LearnTrace 写出的原始文件。
import-fingerprint-differs = 这份存档与它的指纹不符，说明写出之后被改动过。
    .next = 请使用未经编辑的副本。
old-archive-loses = v0 格式无法容纳 { $events } 条事实（他人的、未提交的、自选的文件）、{ $candidates } 个候选节点及其回答（v0 没有这些类型），也不含摘录、工作片段、自行添加的节点、附上的答辩回答、目标、反思和 AI 使用声明。
event-imported = 导入的事实
imported-origin = 本档案导入自 Python 版 LearnTrace 的存档，其中的事实是该工具写下的摘要，没有重新读取项目。
imported-count = 存档中共有 { $count } 条此类记录，例如：
imported-quote = “{ $summary }”
ask-imported = { $question }
    .title = { $title }
    .basis = 导入的存档提出：“{ $statement }”
why-imported = { $reason }

## Files that went away, and stored work.

project-lost = 现在无法读取这个项目：访问权限被收回，文件被改动或移走，或者所在的磁盘已拔出。这次没有保存任何内容，之前的回答不受影响。
    .next = 请重新打开文件夹或 zip。
uncommitted-crashed = 查找未提交的改动两次都失败了，因此跳过了这一步。
    .next = 请先提交改动，再重新打开项目。
questions-crashed = 生成问题两次都失败了，因此这次分析只有事实，没有问题。
    .next = 你可以自行添加节点，或重新打开项目并限定子文件夹或日期。
journal-damaged = 有 { $count } 条已保存的内容损坏了，已保持原样，其余内容已正常打开。
    .next = 请检查你的回答。如果有保存完好的工作区文件，可以打开它来恢复。
workspace-invalid = 这不是 LearnTrace 的工作区文件，或者文件不完整。没有做任何改动。
    .next = 请选择名称以 `learntrace-workspace` 开头的文件，或它的另一份副本。
subject-stage = 某个阶段的名称
subject-earlier = 另一次分析中的问题
task-lost = 助手的任务被中断了。
    .next = 请重新提问。
draft-invalid = 这不是一份叙述草稿：{ $problem }
    .next = 请按 `narrative-draft.schema.json` 的格式填写。
index-unsound = 代码地图指向了不存在的位置，因此被丢弃。
    .next = 这是 LearnTrace 自身的问题，请向我们反馈。
index-lacks = 代码地图里没有这个文件，或者文件里没有这个函数或类。
    .next = `learntrace outline` 会列出地图的内容；被忽略的文件不在其中。
index-manifest-unread = 无法解析这个文件，依赖它的导入关系可能缺失。
    .next = 请修正它的语法。
