## An episode of work with AI, in the record.

tag-episode = 协作片段
episode-untitled = 与 AI 协作
episode-any-tool = AI 工具
episode-with = 使用的工具：{ $tool }。
episode-from-chat = 使用的工具：{ $tool }。对话由学生提供。
episode-from-session = 使用的工具：{ $tool }。段落由学生从会话文件中选出。
episode-turn-own = 我说：
episode-turn-tool = 回答节选（{ $tool }）：
episode-turn = 对话节选：
episode-proposal = 建议的代码（{ $tool }）
episode-marks = “-”标出只在建议里的行，“+”标出只在项目里的行，“…”是两边相同的行。
episode-in-project = 我项目里的代码
episode-as-proposed = 建议的代码（{ $tool }），与我项目里的相同
episode-was-in-project = 当时我项目里的代码
episode-ai-written = 这部分是 AI 写的。
    .label = 完成方式
episode-kept = 我采用了。
    .label = 我的处理
    .why = 我为什么采用
episode-changed = 我改过之后才用。
    .label = 我的处理
    .why = 我改了什么，为什么改
episode-refused = 我没有采用。
    .label = 我的处理
    .why = 我为什么没有采用
field-episode-title = 标题
field-episode-asked = 我问了什么
field-episode-proposed = 它给了什么方案
field-episode-why = 我怎么处理，为什么
field-episode-checked = 我是怎么验证的
field-episode-explained = 用我自己的话解释
cited-trailer = 提交说明里写着“{ $line }”。
warning-episode-bare = 有一个协作片段还没有你自己的话。请写写你是怎么处理那条回答的，为什么。
warning-ai-purpose = 这个项目用到了 AI，但你还没有说明用它做了什么。
warning-ai-checking = 这个项目用到了 AI，但你还没有说明是怎样检查它的输出的。

## What a conversation shows, before the student has said anything.

prospect-kept = 这条回答里的代码原样出现在 `{ $path }` 中。
prospect-changed = `{ $path }` 里有和它很像的代码，但有改动。
prospect-absent = 在你的文件里没有找到这条回答里的代码。
prospect-pushes-back = 你接下来的话像是在反驳这条回答。
prospect-reports-error = 你接下来的话像是在反馈报错。
prospect-asks-again = 你接下来像是又问了一遍。
